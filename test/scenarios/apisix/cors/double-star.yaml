name: a double star reflects the request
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
              config: { allow_origins: "**", allow_methods: "**", allow_headers: "**", allow_credential: true }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      method: OPTIONS
      headers:
        origin: https://x.test
        access-control-request-method: PUT
        access-control-request-headers: x-one,x-two
    expect:
      status: 200
      backend: null
      headers:
        access-control-allow-origin: https://x.test
        access-control-allow-methods: GET,POST,PUT,DELETE,PATCH,HEAD,OPTIONS,CONNECT,TRACE
        access-control-allow-headers: x-one,x-two
        access-control-max-age: "5"
        access-control-allow-credentials: "true"
        access-control-expose-headers: null
        vary: Origin
  - request: { url: http://api.example.com/, headers: { origin: https://y.test } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: https://y.test
        access-control-allow-methods: GET,POST,PUT,DELETE,PATCH,HEAD,OPTIONS,CONNECT,TRACE
        access-control-allow-headers: null
        access-control-max-age: "5"
        access-control-allow-credentials: "true"
        access-control-expose-headers: null
        vary: Origin
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: "*"
        access-control-allow-methods: GET,POST,PUT,DELETE,PATCH,HEAD,OPTIONS,CONNECT,TRACE
        access-control-allow-headers: null
        access-control-max-age: "5"
        access-control-allow-credentials: "true"
        access-control-expose-headers: null
        vary: Origin
