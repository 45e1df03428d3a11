name: the mirror gets a copy and its answer is ignored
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
          match: { paths: [ /m ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-mirror, config: { host: http://shadow.default.svc.cluster.local } } ]
        - name: web-2
          match: { paths: [ /plain ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends:
  default/shadow: { responses: [ { status: 500, body: shadow } ] }
  default/web: { responses: [ { body: main } ] }
steps:
  - request: { url: http://api.example.com/m }
    expect: { status: 200, backend: default/web, attempts: 1, mirrors: [ default/shadow ], body: main }
  - request: { url: http://api.example.com/m, method: POST, body: x }
    expect: { status: 200, backend: default/web, attempts: 1, mirrors: [ default/shadow ], body: main }
  - request: { url: http://api.example.com/plain }
    expect: { status: 200, backend: default/web, attempts: 1, mirrors: [], body: main }
