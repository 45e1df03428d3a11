name: an unreachable service gives 403 unless configured otherwise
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
          match: { paths: [ /default ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: forward-auth, config: { uri: http://auth.default.svc.cluster.local/verify } } ]
        - name: web-2
          match: { paths: [ /status ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: forward-auth
              config: { uri: http://auth.default.svc.cluster.local/verify, status_on_error: 503 }
        - name: web-3
          match: { paths: [ /degrade ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: forward-auth
              config: { uri: http://auth.default.svc.cluster.local/verify, allow_degradation: true }
backends: { default/auth: { down: true }, default/web: {} }
steps:
  - request: { url: http://api.example.com/default }
    expect: { status: 403, backend: null }
  - request: { url: http://api.example.com/status }
    expect: { status: 503, backend: null }
  - request: { url: http://api.example.com/degrade }
    expect: { status: 200, backend: default/web }
