name: query values are decoded and the first of several is used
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
          match: { paths: [ /* ], exprs: [ { subject: { scope: Query, name: q }, op: Equal, value: a b } ] }
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/?q=a%20b }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?q=a+b }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?q=a%2Bb }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?q=a+b&q=z }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?q=z&q=a+b }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?Q=a+b }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?%71=a+b }
    expect: { status: 200, backend: default/match }
