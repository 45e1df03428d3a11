name: refusals carry the id, and a backend's own id wins in the response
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
          plugins: [ { name: request-id }, { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: { responses: [ { headers: { x-request-id: backend } } ] } }
steps:
  - request: { url: http://api.example.com/, headers: { x-request-id: mine } }
    expect:
      status: 401
      backend: null
      headers: { x-request-id: mine }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key, x-request-id: mine } }
    expect:
      status: 200
      backend: default/web
      headers: { x-request-id: backend }
      upstream: { headers: { x-request-id: mine } }
