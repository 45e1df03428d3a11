name: consumer-restriction without authentication gives 401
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
          plugins: [ { name: consumer-restriction, config: { blacklist: [ default_bob ] } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 401
      backend: null
      body:
        contains: '{"message":"The request is rejected, please check the consumer_name for this request"}'
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect:
      status: 401
      backend: null
      body:
        contains: '{"message":"The request is rejected, please check the consumer_name for this request"}'
