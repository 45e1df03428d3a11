name: negative operators match when the subject is absent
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
            paths: [ /ne ]
            exprs: [ { subject: { scope: Header, name: x-role }, op: NotEqual, value: guest } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /nin ]
            exprs: [ { subject: { scope: Query, name: role }, op: NotIn, set: [ guest, bot ] } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-3
          match:
            paths: [ /nre ]
            exprs: [ { subject: { scope: Cookie, name: role }, op: RegexNotMatch, value: ^g } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request: { url: http://api.example.com/ne }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/ne, headers: { x-role: guest } }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/ne, headers: { x-role: admin } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/nin }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/nin?role=bot }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/nin?role=admin }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/nre }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/nre, headers: { cookie: role=guest } }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/nre, headers: { cookie: role=admin } }
    expect: { status: 200, backend: default/match }
