name: an admin area limited by forwarded address and password
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: admin
          match: { paths: [ /admin* ] }
          backends: [ { serviceName: admin, servicePort: 80 } ]
          plugins:
            - { name: real-ip, config: { source: http_x_forwarded_for, trusted_addresses: [ 127.0.9.0/24 ] } }
            - { name: ip-restriction, config: { whitelist: [ 10.20.0.0/16 ] } }
            - { name: basic-auth, config: { hide_credentials: true } }
            - { name: uri-blocker, config: { block_rules: [ \.(sql|bak)$ ] } }
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: root }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: root, password: toor } } } }
backends: { default/admin: {}, default/web: {} }
steps:
  - request:
      url: http://api.example.com/admin
      headers: { x-forwarded-for: 10.20.1.1, authorization: Basic cm9vdDp0b29y }
      clientIp: 127.0.9.1
    expect:
      status: 200
      backend: default/admin
      upstream: { headers: { authorization: null, x-real-ip: 10.20.1.1 } }
  - request:
      url: http://api.example.com/admin
      headers: { x-forwarded-for: "10.20.1.1, 192.0.2.1", authorization: Basic cm9vdDp0b29y }
      clientIp: 127.0.9.1
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
  - request:
      url: http://api.example.com/admin
      headers: { x-forwarded-for: 10.20.1.1, authorization: Basic cm9vdDp0b29y }
      clientIp: 127.0.8.1
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
  - request: { url: http://api.example.com/admin/dump.sql, clientIp: 127.0.8.1 }
    expect: { status: 403, backend: null }
  - request: { url: http://api.example.com/x/../administrator, clientIp: 127.0.8.1 }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing authorization in request"}' } }
