name: multi-auth accepts the first method that succeeds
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
          plugins:
            - { name: multi-auth, config: { auth_plugins: [ { basic-auth: {} }, { key-auth: {} } ] } }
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
  - request: { url: http://api.example.com/, headers: { authorization: Basic YW5uOnB3 } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: Basic realm="basic" }
      upstream: { headers: { x-consumer-username: default_bob } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key, authorization: Basic YW5uOnB3 } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key, authorization: Basic YW5uOmJhZA== } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: Basic realm="basic" }
      upstream: { headers: { x-consumer-username: default_bob } }
  - request: { url: http://api.example.com/ }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: apikey realm="key" }
      body: { contains: '{"message":"Authorization Failed"}' }
