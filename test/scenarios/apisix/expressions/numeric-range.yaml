name: inclusive and exclusive bounds
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: inside
          match:
            paths: [ /* ]
            exprs:
              - { subject: { scope: Header, name: x-build }, op: GreaterThanEqual, value: "100" }
              - { subject: { scope: Header, name: x-build }, op: LessThanEqual, value: "200" }
          backends: [ { serviceName: inside, servicePort: 80 } ]
          priority: 2
        - name: below
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-build }, op: LessThan, value: "100" } ]
          backends: [ { serviceName: below, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/inside: {}, default/below: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-build: "100" } }
    expect: { status: 200, backend: default/inside }
  - request: { url: http://api.example.com/, headers: { x-build: "200" } }
    expect: { status: 200, backend: default/inside }
  - request: { url: http://api.example.com/, headers: { x-build: "201" } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/, headers: { x-build: "99.9" } }
    expect: { status: 200, backend: default/below }
  - request: { url: http://api.example.com/, headers: { x-build: "0100" } }
    expect: { status: 200, backend: default/inside }
  - request: { url: http://api.example.com/, headers: { x-build: "-1" } }
    expect: { status: 200, backend: default/below }
  - request: { url: http://api.example.com/, headers: { x-build: 1.2.3 } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/other }
