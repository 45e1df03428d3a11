name: every OPTIONS request gets 200 and never reaches the backend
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
          plugins: [ { name: cors, config: { allow_origins: "https://a.test,https://b.test" } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, method: OPTIONS }
    expect: { status: 200, backend: null, headers: { access-control-allow-origin: null, vary: Origin } }
  - request:
      url: http://api.example.com/
      method: OPTIONS
      headers: { origin: https://evil.test, access-control-request-method: PUT }
    expect: { status: 200, backend: null, headers: { access-control-allow-origin: null, vary: Origin } }
  - request:
      url: http://api.example.com/
      method: OPTIONS
      headers: { origin: https://b.test, access-control-request-method: PUT }
    expect: { status: 200, backend: null, headers: { access-control-allow-origin: https://b.test, vary: Origin } }
