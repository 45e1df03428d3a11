name: default cors headers appear even without an Origin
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
          plugins: [ { name: cors } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { origin: https://a.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: "*"
        access-control-allow-methods: "*"
        access-control-allow-headers: "*"
        access-control-max-age: "5"
        access-control-allow-credentials: null
        access-control-expose-headers: null
        vary: null
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: "*"
        access-control-allow-methods: "*"
        access-control-allow-headers: "*"
        access-control-max-age: "5"
        access-control-allow-credentials: null
        access-control-expose-headers: null
        vary: null
  - request:
      url: http://api.example.com/
      method: OPTIONS
      headers: { origin: https://a.test, access-control-request-method: PUT }
    expect:
      status: 200
      backend: null
      headers:
        access-control-allow-origin: "*"
        access-control-allow-methods: "*"
        access-control-allow-headers: "*"
        access-control-max-age: "5"
        access-control-allow-credentials: null
        access-control-expose-headers: null
        vary: null
