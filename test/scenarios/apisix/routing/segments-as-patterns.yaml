name: beside a star segment, the other segments are regular expressions
source: { basis: source-read, ref: api7/lua-resty-radixtree lib/resty/radixtree.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /a+b/*, "/c/*/v[12]" ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a+b/x }
    expect: { status: 404 }
  - request: { url: http://api.example.com/c/x/v2 }
    expect: { status: 200 }
  - request: { url: http://api.example.com/c/x/v3 }
    expect: { status: 404 }
