name: stripping a prefix at its edges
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
          match: { paths: [ /svc, /svc/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { regex_uri: [ ^/svc/(.*), /$1 ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/svc/a/b }
    expect: { status: 200, backend: default/web, upstream: { path: /a/b } }
  - request: { url: http://api.example.com/svc/ }
    expect: { status: 200, backend: default/web, upstream: { path: / } }
  - request: { url: http://api.example.com/svc }
    expect: { status: 200, backend: default/web, upstream: { path: /svc } }
  - request: { url: http://api.example.com/svc//a }
    expect: { status: 200, backend: default/web, upstream: { path: /a } }
  - request: { url: http://api.example.com/svc/caf%C3%A9 }
    expect: { status: 200, backend: default/web, upstream: { path: /caf%C3%A9 } }
  - request: { url: http://api.example.com/svc/a%2Bb%3Bc%40d%26e }
    expect: { status: 200, backend: default/web, upstream: { path: /a+b;c@d&e } }
