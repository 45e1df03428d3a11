name: vars are an OR of ANDs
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
            - name: fault-injection
              config:
                abort:
                  http_status: 403
                  body: blocked
                  vars: [ [ [ arg_a, ==, "1" ], [ arg_b, ==, "2" ] ], [ [ http_x_chaos, ~~, ^on ] ] ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?a=1&b=2 }
    expect: { status: 403, backend: null, body: blocked }
  - request: { url: http://api.example.com/?a=1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { x-chaos: once } }
    expect: { status: 403, backend: null, body: blocked }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web }
