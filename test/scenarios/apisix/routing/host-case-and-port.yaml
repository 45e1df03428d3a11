name: host matching ignores case, port and a trailing dot; the backend gets the Host as sent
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
          match: { hosts: [ API.Example.com ], paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { host: api.example.com } }
    expect: { status: 200, backend: default/web, upstream: { host: api.example.com } }
  - request: { url: http://api.example.com/, headers: { host: API.EXAMPLE.COM } }
    expect: { status: 200, backend: default/web, upstream: { host: API.EXAMPLE.COM } }
  - request: { url: http://api.example.com/, headers: { host: api.example.com:8080 } }
    expect: { status: 200, backend: default/web, upstream: { host: api.example.com:8080 } }
  - request: { url: http://api.example.com/, headers: { host: api.example.com. } }
    expect: { status: 200, backend: default/web, upstream: { host: api.example.com. } }
