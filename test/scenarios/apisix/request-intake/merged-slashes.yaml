name: repeated slashes are merged for matching only
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: exact
          match: { paths: [ /a/b ] }
          backends: [ { serviceName: exact, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/exact: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/a//b }
    expect: { status: 200, backend: default/exact, upstream: { path: /a//b } }
  - request: { url: http://api.example.com//a/b }
    expect: { status: 200, backend: default/exact, upstream: { path: //a/b } }
  - request: { url: http://api.example.com/a/b// }
    expect: { status: 200, backend: default/rest, upstream: { path: /a/b// } }
  - request: { url: http://api.example.com///a///b?u=//x }
    expect: { status: 200, backend: default/exact, upstream: { path: ///a///b?u=//x } }
