name: several expressions are joined by AND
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
            exprs:
              - { subject: { scope: Header, name: x-a }, op: Equal, value: "1" }
              - { subject: { scope: Query, name: b }, op: Equal, value: "2" }
              - { subject: { scope: Cookie, name: c }, op: Equal, value: "3" }
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/?b=2, headers: { x-a: "1", cookie: c=3 } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?b=2, headers: { x-a: "1" } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/, headers: { x-a: "1", cookie: c=3 } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/?b=2, headers: { cookie: c=3 } }
    expect: { status: 200, backend: default/other }
