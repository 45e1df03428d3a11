name: preflight skips authentication, and refusals carry cors headers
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
          plugins: [ { name: cors }, { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      method: OPTIONS
      headers: { origin: https://a.test, access-control-request-method: PUT }
    expect: { status: 200, backend: null, headers: { access-control-allow-origin: "*" } }
  - request: { url: http://api.example.com/, headers: { origin: https://a.test } }
    expect:
      status: 401
      backend: null
      headers: { access-control-allow-origin: "*" }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key, origin: https://a.test } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: "*" } }
