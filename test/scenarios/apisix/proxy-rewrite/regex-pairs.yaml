name: the first matching pair of several is used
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
          plugins:
            - name: proxy-rewrite
              config: { regex_uri: [ ^/a/(.*), /b/$1, ^/b/(.*), "/c/${1}x", ^/u/(\w+)$, /user?name=$1 ] }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a/1 }
    expect: { status: 200, backend: default/web, upstream: { path: /b/1 } }
  - request: { url: http://api.example.com/b/1 }
    expect: { status: 200, backend: default/web, upstream: { path: /c/1x } }
  - request: { url: http://api.example.com/u/ann }
    expect: { status: 200, backend: default/web, upstream: { path: /user?name=ann } }
  - request: { url: http://api.example.com/u/ann?full=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /user?name=ann&full=1 } }
  - request: { url: http://api.example.com/z }
    expect: { status: 200, backend: default/web, upstream: { path: /z } }
