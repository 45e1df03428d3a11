name: a single allowed origin is sent only to that origin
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
          plugins: [ { name: cors, config: { allow_origins: https://a.test } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { origin: https://a.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: https://a.test
        access-control-allow-methods: "*"
        vary: Origin
  - request: { url: http://api.example.com/, headers: { origin: https://evil.test } }
    expect:
      status: 200
      backend: default/web
      headers: { access-control-allow-origin: null, access-control-allow-methods: null, vary: Origin }
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { access-control-allow-origin: null, access-control-allow-methods: null, vary: Origin }
