name: authentication answers before ip-restriction despite its lower priority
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
          plugins: [ { name: key-auth }, { name: ip-restriction, config: { whitelist: [ 10.0.0.0/8 ] } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 203.0.113.1 }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key }, clientIp: 203.0.113.1 }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
  - request: { url: http://api.example.com/, clientIp: 10.0.0.1 }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key }, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web }
