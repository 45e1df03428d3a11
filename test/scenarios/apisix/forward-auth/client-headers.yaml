name: a redirect from the service reaches the client only with Location listed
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
          match: { paths: [ /listed ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: forward-auth
              config: { uri: http://auth.default.svc.cluster.local/verify, client_headers: [ Location ] }
        - name: web-2
          match: { paths: [ /unlisted ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: forward-auth, config: { uri: http://auth.default.svc.cluster.local/verify } } ]
backends:
  default/auth:
    responses:
      - { status: 302, headers: { location: https://login.test/, set-cookie: s=1 }, body: moved }
  default/web: {}
steps:
  - request: { url: http://api.example.com/listed }
    expect:
      status: 302
      backend: null
      headers: { location: https://login.test/, set-cookie: null }
      body: moved
  - request: { url: http://api.example.com/unlisted }
    expect: { status: 302, backend: null, headers: { location: null, set-cookie: null }, body: moved }
