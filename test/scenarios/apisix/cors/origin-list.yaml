name: a foreign origin still reaches the backend, without cors headers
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
            - name: cors
              config:
                allow_origins: https://a.test,https://b.test
                allow_methods: GET,POST
                allow_headers: content-type
                expose_headers: x-total
                max_age: 600
                allow_credential: true
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { origin: https://b.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: https://b.test
        access-control-allow-methods: GET,POST
        access-control-allow-headers: content-type
        access-control-max-age: "600"
        access-control-allow-credentials: "true"
        access-control-expose-headers: x-total
        vary: Origin
  - request: { url: http://api.example.com/, headers: { origin: https://evil.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: null
        access-control-allow-methods: null
        access-control-allow-headers: null
        access-control-max-age: null
        access-control-allow-credentials: null
        access-control-expose-headers: null
        vary: Origin
  - request: { url: http://api.example.com/, headers: { origin: https://A.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: null
        access-control-allow-methods: null
        access-control-allow-headers: null
        access-control-max-age: null
        access-control-allow-credentials: null
        access-control-expose-headers: null
        vary: Origin
  - request: { url: http://api.example.com/, method: DELETE, headers: { origin: https://a.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: https://a.test
        access-control-allow-methods: GET,POST
        access-control-allow-headers: content-type
        access-control-max-age: "600"
        access-control-allow-credentials: "true"
        access-control-expose-headers: x-total
        vary: Origin
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: null
        access-control-allow-methods: null
        access-control-allow-headers: null
        access-control-max-age: null
        access-control-allow-credentials: null
        access-control-expose-headers: null
        vary: Origin
