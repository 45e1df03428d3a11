name: variables in uri, with unset ones empty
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
          plugins: [ { name: proxy-rewrite, config: { uri: "/t/$arg_tenant/${http_x_zone}/x$uri" } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/p?tenant=acme, headers: { x-zone: eu } }
    expect: { status: 200, backend: default/web, upstream: { path: /t/acme/eu/x/p?tenant=acme } }
  - request: { url: http://api.example.com/p }
    expect: { status: 200, backend: default/web, upstream: { path: /t///x/p } }
  - request: { url: http://api.example.com/p?tenant=a%20b%3Fc }
    expect: { status: 200, backend: default/web, upstream: { path: /t/a%20b%253Fc//x/p?tenant=a%20b%3Fc } }
