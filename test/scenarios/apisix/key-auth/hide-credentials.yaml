name: hide_credentials removes only the credential that was used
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
          plugins: [ { name: key-auth, config: { hide_credentials: true } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, upstream: { path: /a, headers: { apikey: null } } }
  - request: { url: http://api.example.com/a?apikey=ann-key&x=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /a?x=1, headers: { apikey: null } } }
  - request: { url: http://api.example.com/a?apikey=ann-key }
    expect: { status: 200, backend: default/web, upstream: { path: /a, headers: { apikey: null } } }
  - request: { url: http://api.example.com/a?apikey=ann-key, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, upstream: { path: /a?apikey=ann-key, headers: { apikey: null } } }
