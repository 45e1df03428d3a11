name: Equal and In compare text, not numbers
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
          match: { paths: [ /eq ], exprs: [ { subject: { scope: Query, name: id }, op: Equal, value: "7" } ] }
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /in ]
            exprs: [ { subject: { scope: Query, name: id }, op: In, set: [ "1", "2" ] } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request: { url: http://api.example.com/eq?id=7 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/eq?id=07 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/eq?id=7.0 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/in?id=2 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/in?id=2.0 }
    expect: { status: 404, backend: null }
  - request: { url: "http://api.example.com/in?id=1,2" }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/in }
    expect: { status: 404, backend: null }
