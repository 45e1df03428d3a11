name: basic-auth refusals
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
          authentication: { enable: true, type: basicAuth }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: ann, password: pw } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Basic realm="basic" }
      body: { contains: '{"message":"Missing authorization in request"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Basic YW5uOnB3 } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann, authorization: Basic YW5uOnB3 } }
  - request: { url: http://api.example.com/, headers: { authorization: Basic YW5uOm5v } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Basic realm="basic" }
      body: { contains: '{"message":"Invalid user authorization"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Basic ZXZlOnB3 } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Basic realm="basic" }
      body: { contains: '{"message":"Invalid user authorization"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Bearer abc } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Basic realm="basic" }
      body: { contains: '{"message":"Invalid authorization in request"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Basic !!! } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Basic realm="basic" }
      body: { contains: '{"message":"Invalid authorization in request"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Basic YW5u } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Basic realm="basic" }
      body: { contains: '{"message":"Invalid authorization in request"}' }
  - request: { url: http://api.example.com/, headers: { authorization: basic YW5uOnB3 } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann } }
