name: when a plugin answers before cors has read the Origin, listed origins get no header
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
            - { name: cors, config: { allow_origins: "https://a.test,https://b.test" } }
            - name: fault-injection
              config: { abort: { http_status: 503, body: down, vars: [ [ [ arg_fail, ==, "1" ] ] ] } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?fail=1, headers: { origin: https://a.test } }
    expect: { status: 503, backend: null, headers: { access-control-allow-origin: null, vary: Origin }, body: down }
  - request: { url: http://api.example.com/, headers: { origin: https://a.test } }
    expect:
      status: 200
      backend: default/web
      headers: { access-control-allow-origin: https://a.test, vary: Origin }
