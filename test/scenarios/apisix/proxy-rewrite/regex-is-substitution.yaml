name: regex_uri replaces only the first matched part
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
          plugins: [ { name: proxy-rewrite, config: { regex_uri: [ old, new ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/old/old }
    expect: { status: 200, backend: default/web, upstream: { path: /new/old } }
  - request: { url: http://api.example.com/a/golden/b }
    expect: { status: 200, backend: default/web, upstream: { path: /a/gnewen/b } }
  - request: { url: http://api.example.com/x?old=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /x?old=1 } }
