name: a header that stands beside set is ignored
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/response-rewrite.lua }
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
            - { name: response-rewrite, config: { headers: { set: { x-kept: a }, x-lost: b } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, headers: { x-kept: a, x-lost: null, set: null } }
