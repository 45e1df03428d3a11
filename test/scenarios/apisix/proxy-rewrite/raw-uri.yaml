name: use_real_request_uri_unsafe keeps escapes and lets the pattern see the query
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
          match: { paths: [ /raw/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: proxy-rewrite
              config: { use_real_request_uri_unsafe: true, regex_uri: [ ^/raw/(.*), /$1 ] }
        - name: web-2
          match: { paths: [ /safe/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { regex_uri: [ ^/safe/(.*), /$1 ] } } ]
        - name: web-3
          match: { paths: [ /end/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: proxy-rewrite
              config: { use_real_request_uri_unsafe: true, regex_uri: [ ^/end/(\w+)$, /$1 ] }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/raw/a%2Fb//c?x=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /a%2Fb//c?x=1 } }
  - request: { url: http://api.example.com/safe/a%2Fb//c?x=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /a/b/c?x=1 } }
  - request: { url: http://api.example.com/end/a }
    expect: { status: 200, backend: default/web, upstream: { path: /a } }
  - request: { url: http://api.example.com/end/a?x=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /end/a?x=1 } }
