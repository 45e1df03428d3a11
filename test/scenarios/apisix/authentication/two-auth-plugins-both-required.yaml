name: two authentication plugins must both pass, and the later names the consumer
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
          plugins: [ { name: key-auth }, { name: basic-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: ann, password: pw } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing authorization in request"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing authorization in request"}' } }
  - request: { url: http://api.example.com/, headers: { authorization: Basic YW5uOnB3 } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key, authorization: Basic YW5uOnB3 } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_bob } } }
