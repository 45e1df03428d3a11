name: a missing key falls back to the client address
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
            - { name: limit-count, config: { count: 1, time_window: 60, rejected_code: 429, key: http_x_tenant } }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [ { name: http, port: 80 } ] }
steps:
  - request: { url: http://api.example.com/, headers: { x-tenant: a } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { x-tenant: a }, clientIp: 10.0.0.2 }
    expect: { status: 429, backend: null }
  - request: { url: http://api.example.com/, headers: { x-tenant: b } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    expect: { status: 429, backend: null }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.2 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { x-tenant: 10.0.0.2 } }
    expect: { status: 429, backend: null }
