name: key-auth accepts a header or a query parameter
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
          plugins: [ { name: key-auth } ]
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
      headers: { www-authenticate: apikey realm="key", content-type: text/plain; charset=utf-8 }
      body: |
        {"message":"Missing API key in request"}
  - request: { url: http://api.example.com/, headers: { apikey: wrong } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: apikey realm="key" }
      body: { contains: '{"message":"Invalid API key in request"}' }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann, apikey: ann-key } }
  - request: { url: http://api.example.com/?apikey=ann-key }
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { path: /?apikey=ann-key, headers: { x-consumer-username: default_ann } }
  - request: { url: http://api.example.com/, headers: { apikey: ANN-KEY } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: apikey realm="key" }
      body: { contains: '{"message":"Invalid API key in request"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Bearer ann-key } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: apikey realm="key" }
      body: { contains: '{"message":"Missing API key in request"}' }
