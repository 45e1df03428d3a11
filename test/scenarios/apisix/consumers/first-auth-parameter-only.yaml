name: only one entry of authParameter takes effect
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
          match: { paths: [ /key ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth } ]
        - name: web-2
          match: { paths: [ /basic ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: basic-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter:
        basicAuth: { value: { username: ann, password: pw } }
        keyAuth: { value: { key: ann-key } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/key, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request: { url: http://api.example.com/basic, headers: { authorization: Basic YW5uOnB3 } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid user authorization"}' } }
