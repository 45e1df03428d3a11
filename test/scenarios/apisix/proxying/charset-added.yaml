name: a charset is appended to some text content types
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
      - { headers: { content-type: text/html }, body: x }
      - { headers: { content-type: application/json }, body: x }
      - { headers: { content-type: text/plain }, body: x }
      - { headers: { content-type: text/plain; charset=gbk }, body: x }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { content-type: text/html; charset=utf-8 } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { content-type: application/json } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { content-type: text/plain; charset=utf-8 } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { content-type: text/plain; charset=gbk } }
