name: X-Real-IP is believed only from 127.0.0.1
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
          match: { paths: [ /* ], remoteAddrs: [ 10.0.0.0/8 ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-real-ip: 10.9.9.9 }, clientIp: 127.0.0.1 }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-real-ip: 10.9.9.9, x-forwarded-for: 10.9.9.9 } }
  - request: { url: http://api.example.com/, headers: { x-real-ip: 10.9.9.9 }, clientIp: 127.0.0.9 }
    expect: { status: 404, backend: null }
