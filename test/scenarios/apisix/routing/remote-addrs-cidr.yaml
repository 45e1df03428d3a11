name: remoteAddrs is a match condition, so others get 404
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
          match: { paths: [ /* ], remoteAddrs: [ 10.1.0.0/16, 192.0.2.7 ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 10.1.255.3 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 10.2.0.1 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/, clientIp: 192.0.2.7 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 192.0.2.70 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/, headers: { x-forwarded-for: 10.1.0.1 }, clientIp: 203.0.113.5 }
    expect: { status: 404, backend: null }
