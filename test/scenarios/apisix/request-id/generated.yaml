name: an id is generated unless the client sends one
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
          plugins: [ { name: request-id } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers:
        x-request-id: { matches: "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$" }
      upstream:
        headers:
          x-request-id: { matches: "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$" }
  - request: { url: http://api.example.com/, headers: { x-request-id: mine } }
    expect:
      status: 200
      backend: default/web
      headers: { x-request-id: mine }
      upstream: { headers: { x-request-id: mine } }
