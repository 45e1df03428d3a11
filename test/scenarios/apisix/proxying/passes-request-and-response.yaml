name: method, body, status and headers pass through
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends:
  default/web:
    responses:
      - { status: 201, headers: { x-app: "1" }, body: made }
      - { status: 302, headers: { location: /login }, body: "" }
steps:
  - request: { url: http://api.example.com/a?b=c&b=d&e, method: PUT, body: payload }
    expect:
      status: 201
      backend: default/web
      headers: { x-app: "1", location: null }
      body: made
      upstream: { method: PUT, path: /a?b=c&b=d&e, body: payload }
  - request: { url: http://api.example.com/a, method: DELETE }
    expect:
      status: 302
      backend: default/web
      headers: { location: /login }
      body: ""
      upstream: { method: DELETE }
