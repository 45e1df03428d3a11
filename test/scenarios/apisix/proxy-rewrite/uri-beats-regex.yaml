name: uri wins over regex_uri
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
          plugins: [ { name: proxy-rewrite, config: { uri: /plain, regex_uri: [ ^/(.*), /regex/$1 ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/x }
    expect: { status: 200, backend: default/web, upstream: { path: /plain } }
