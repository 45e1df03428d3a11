name: passHost rewrite, and upstreamHost ignored without it
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: rewritten
          match: { paths: [ /a ] }
          backends: [ { serviceName: rewritten, servicePort: 80 } ]
        - name: kept
          match: { paths: [ /b ] }
          backends: [ { serviceName: kept, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: rewritten }
    spec: { ingressClassName: apisix, passHost: rewrite, upstreamHost: internal.svc.test }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: kept }
    spec: { ingressClassName: apisix, upstreamHost: internal.svc.test }
backends: { default/rewritten: {}, default/kept: {} }
steps:
  - request: { url: http://api.example.com/a }
    expect:
      status: 200
      backend: default/rewritten
      upstream: { host: internal.svc.test, headers: { x-forwarded-host: api.example.com } }
  - request: { url: http://api.example.com/b }
    expect:
      status: 200
      backend: default/kept
      upstream: { host: api.example.com, headers: { x-forwarded-host: api.example.com } }
