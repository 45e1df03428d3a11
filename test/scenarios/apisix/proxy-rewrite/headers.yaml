name: headers are added, then set, then removed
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
              config:
                headers:
                  add: { X-Add: gw, X-Both: added }
                  set: { X-Set: gw, X-Both: set, X-Gone: set }
                  remove: [ X-Gone, Cookie ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-add: client, x-set: [ c1, c2 ], cookie: a=1 } }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-add: "client,gw", x-set: gw, x-both: set, x-gone: null, cookie: null } }
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-add: gw, x-set: gw, x-both: set, x-gone: null, cookie: null } }
