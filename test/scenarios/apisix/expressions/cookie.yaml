name: cookie names and values are case sensitive and not decoded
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
            exprs: [ { subject: { scope: Cookie, name: group }, op: Equal, value: a b } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /simple ]
            exprs: [ { subject: { scope: Cookie, name: group }, op: Equal, value: blue } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/simple, headers: { cookie: sid=1; group=blue; z=2 } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/simple, headers: { cookie: Group=blue } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/simple, headers: { cookie: subgroup=blue } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/simple, headers: { cookie: group="blue" } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/, headers: { cookie: group=a%20b } }
    expect: { status: 200, backend: default/other }
