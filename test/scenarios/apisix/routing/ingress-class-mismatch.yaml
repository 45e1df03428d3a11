name: objects of another ingress class are ignored
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the choice of objects is the controller's, taken from its source
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /mine ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: theirs }
    spec:
      ingressClassName: other
      http:
        - name: web
          match: { paths: [ /theirs ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: other, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/theirs }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/mine, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/mine, headers: { apikey: bob-key } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid API key in request"}' } }
