name: forwarding headers that the backend gets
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
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 203.0.113.9 }
    expect:
      status: 200
      backend: default/web
      upstream:
        host: api.example.com
        headers:
          x-real-ip: 203.0.113.9
          x-forwarded-for: 203.0.113.9
          x-forwarded-proto: http
          x-forwarded-host: api.example.com
          forwarded: null
  - request:
      url: http://api.example.com/
      headers:
        x-forwarded-for: 198.51.100.1, 10.0.0.1
        x-forwarded-proto: https
        x-forwarded-host: spoof.test
        forwarded: for=1.2.3.4
      clientIp: 203.0.113.9
    expect:
      status: 200
      backend: default/web
      upstream:
        host: api.example.com
        headers:
          x-real-ip: 203.0.113.9
          x-forwarded-for: 198.51.100.1, 10.0.0.1, 203.0.113.9
          x-forwarded-proto: http
          x-forwarded-host: api.example.com
          forwarded: null
  - request:
      url: http://api.example.com/
      headers: { host: API.example.com:8443, x-forwarded-port: "1" }
      clientIp: 203.0.113.9
    expect:
      status: 200
      backend: default/web
      upstream:
        host: API.example.com:8443
        headers:
          x-real-ip: 203.0.113.9
          x-forwarded-for: 203.0.113.9
          x-forwarded-proto: http
          x-forwarded-host: API.example.com:8443
          forwarded: null
          x-forwarded-port: "8443"
