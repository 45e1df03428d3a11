name: a wrong header hides a right query parameter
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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?apikey=ann-key, headers: { apikey: wrong } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid API key in request"}' } }
  - request: { url: http://api.example.com/?apikey=ann-key, headers: { apikey: bob-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_bob } } }
  - request: { url: http://api.example.com/, headers: { apikey: [ bob-key, ann-key ] } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_bob } } }
  - request: { url: http://api.example.com/?apikey=ann-key&apikey=ann-key }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid API key in request"}' } }
  - request: { url: http://api.example.com/?apikey=ann%2Dkey }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
