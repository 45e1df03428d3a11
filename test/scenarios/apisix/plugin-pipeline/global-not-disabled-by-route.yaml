name: a rule cannot turn a global plugin off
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
          match: { paths: [ /open ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth, config: { _meta: { disable: true } } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: global }
    spec: { ingressClassName: apisix, plugins: [ { name: key-auth } ] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/open }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/open, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request: { url: http://api.example.com/nothing }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/nothing, headers: { apikey: ann-key } }
    expect: { status: 404, backend: null }
