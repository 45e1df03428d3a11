name: the anonymous consumer must be named with its namespace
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
          plugins: [ { name: key-auth, config: { anonymous_consumer: guest } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: guest }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: guest-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: apikey realm="key" }
      body: { contains: '{"message":"Invalid user authorization"}' }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann } }
