name: max_body_size is inclusive and answers before authentication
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
          plugins: [ { name: client-control, config: { max_body_size: 10 } }, { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, method: POST, headers: { apikey: ann-key }, body: "0123456789" }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, method: POST, headers: { apikey: ann-key }, body: 0123456789a }
    expect: { status: 413, backend: null }
  - request: { url: http://api.example.com/, method: POST, body: 0123456789a }
    expect: { status: 413, backend: null }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web }
