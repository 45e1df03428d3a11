name: the Path scope sees the normalised path without the query
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: match
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Path }, op: RegexMatch, value: "^/orders/[0-9]+$" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/orders/12 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/orders/12?full=1 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/orders/%31%32 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/orders//12 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/orders/12/ }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/orders/ab }
    expect: { status: 200, backend: default/other }
