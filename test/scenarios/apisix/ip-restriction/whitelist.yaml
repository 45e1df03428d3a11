name: a whitelist of addresses and ranges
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
            - { name: ip-restriction, config: { whitelist: [ 10.0.0.0/24, 192.0.2.1, 2001:db8::/32 ] } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 10.0.0.255 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 10.0.1.0 }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
  - request: { url: http://api.example.com/, clientIp: 192.0.2.1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 2001:db8::1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, clientIp: 2001:db9::1 }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
  - request: { url: http://api.example.com/, headers: { x-forwarded-for: 10.0.0.1 }, clientIp: 203.0.113.1 }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
