name: allow_origins_by_regex makes allow_origins irrelevant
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
          match: { paths: [ /both ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: cors
              config: { allow_origins: https://listed.test, allow_origins_by_regex: [ \.shop\.test$ ] }
        - name: web-2
          match: { paths: [ /only ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: cors, config: { allow_origins_by_regex: [ shop\.test ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/both, headers: { origin: https://m.shop.test } }
    expect:
      status: 200
      backend: default/web
      headers: { access-control-allow-origin: https://m.shop.test, vary: Origin }
  - request: { url: http://api.example.com/both, headers: { origin: https://listed.test } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: null, vary: Origin } }
  - request: { url: http://api.example.com/only, headers: { origin: https://shop.test.evil.test } }
    expect:
      status: 200
      backend: default/web
      headers: { access-control-allow-origin: https://shop.test.evil.test, vary: null }
  - request: { url: http://api.example.com/only, headers: { origin: https://other.test } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: null, vary: null } }
  - request: { url: http://api.example.com/only }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: null, vary: null } }
