name: uri-blocker sees the decoded path but the raw query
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
          plugins: [ { name: uri-blocker, config: { block_rules: [ \.env$, select.+from ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/.env }
    expect: { status: 403, backend: null }
  - request: { url: http://api.example.com/%2Eenv }
    expect: { status: 403, backend: null }
  - request: { url: http://api.example.com/.env?x=1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/.ENV }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/s?q=select+a+from+b }
    expect: { status: 403, backend: null }
  - request: { url: http://api.example.com/s?q=%73elect+a+from+b }
    expect: { status: 200, backend: default/web }
