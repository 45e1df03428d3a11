name: key-auth with no consumers refuses everybody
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
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid API key in request"}' } }
