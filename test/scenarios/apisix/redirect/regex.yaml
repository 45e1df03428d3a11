name: regex_uri redirects only what it matches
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
          plugins: [ { name: redirect, config: { regex_uri: [ ^/blog/(\d+)$, /posts/$1 ], ret_code: 308 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/blog/12 }
    expect: { status: 308, backend: null, headers: { location: /posts/12 } }
  - request: { url: http://api.example.com/blog/12?ref=x }
    expect: { status: 308, backend: null, headers: { location: /posts/12 } }
  - request: { url: http://api.example.com/blog/about }
    expect: { status: 200, backend: default/web, headers: { location: null } }
