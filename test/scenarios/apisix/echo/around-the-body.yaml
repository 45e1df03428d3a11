name: echo puts text around the body and sets headers
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/echo.lua }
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
          plugins: [ { name: echo, config: { before_body: <, after_body: $uri>, headers: { X-Echo: 1 } } } ]
backends: { default/web: { responses: [ { body: hi, headers: { etag: '"1"' } } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { body: <hi$uri>, headers: { x-echo: "1", etag: null }, attempts: 1 }
