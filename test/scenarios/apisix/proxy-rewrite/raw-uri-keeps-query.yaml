name: with the raw target, uri still gets the query, and bytes that are not UTF-8 survive otherwise
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/proxy-rewrite.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: raw
          match: { paths: [ /raw ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: /b?x=1, use_real_request_uri_unsafe: true } } ]
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: proxy-rewrite, config: { headers: { set: { X-A: [ "1", $arg_y ], X-B: \$uri } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/raw?y=%41 }
    expect: { upstream: { path: /b?x=1&y=%41 } }
  - request: { url: http://api.example.com/%ff/%c3%a9?y=2 }
    expect: { upstream: { path: /%FF/%C3%A9?y=2, headers: { x-a: "1,2", x-b: \$uri } } }
