name: the last X-Forwarded-For entry becomes the client address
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
          plugins: [ { name: real-ip, config: { source: http_x_forwarded_for } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-forwarded-for: 198.51.100.1 }, clientIp: 127.0.0.5 }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-real-ip: 198.51.100.1, x-forwarded-for: "198.51.100.1, 198.51.100.1" } }
  - request:
      url: http://api.example.com/
      headers: { x-forwarded-for: "198.51.100.1, 10.0.0.2" }
      clientIp: 127.0.0.5
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-real-ip: 10.0.0.2, x-forwarded-for: "198.51.100.1, 10.0.0.2, 10.0.0.2" } }
  - request: { url: http://api.example.com/, headers: { x-forwarded-for: nonsense }, clientIp: 127.0.0.5 }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-real-ip: 127.0.0.5, x-forwarded-for: "nonsense, 127.0.0.5" } }
  - request: { url: http://api.example.com/, clientIp: 127.0.0.5 }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-real-ip: 127.0.0.5, x-forwarded-for: 127.0.0.5 } }
