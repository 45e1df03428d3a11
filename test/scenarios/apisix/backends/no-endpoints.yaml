name: a Service without endpoints gives 503, with no fallback to another rule
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: empty
          match: { paths: [ /a/* ] }
          backends: [ { serviceName: empty, servicePort: 80 } ]
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/empty: { down: true }, default/web: {} }
steps:
  - request: { url: http://api.example.com/a/x }
    expect: { status: 503, backend: null, attempts: 0, headers: { x-apisix-upstream-status: null } }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web, attempts: 1, headers: { x-apisix-upstream-status: null } }
