name: header names ignore case, values do not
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
            exprs: [ { subject: { scope: Header, name: X-Env }, op: Equal, value: beta } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-env: beta } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/, headers: { X-ENV: beta } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/, headers: { x-env: Beta } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/, headers: { x-env: beta2 } }
    expect: { status: 200, backend: default/other }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/other }
