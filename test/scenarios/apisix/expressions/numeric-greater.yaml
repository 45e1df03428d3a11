name: GreaterThan compares numbers and fails on anything else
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
            exprs: [ { subject: { scope: Query, name: "n" }, op: GreaterThan, value: "9" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/?n=10 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?n=9 }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?n=9.5 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?n=abc }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?n=10px }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?n=1e2 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?n=0x10 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?n=-20 }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/other }
