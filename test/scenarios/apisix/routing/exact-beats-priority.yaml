name: an exact path wins over a prefix of any priority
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
          match: { paths: [ /docs ] }
          backends: [ { serviceName: exact, servicePort: 80 } ]
        - name: prefix
          match: { paths: [ /docs* ] }
          backends: [ { serviceName: prefix, servicePort: 80 } ]
          priority: 100
backends: { default/exact: {}, default/prefix: {} }
steps:
  - request: { url: http://api.example.com/docs }
    expect: { status: 200, backend: default/exact }
  - request: { url: http://api.example.com/docs/ }
    expect: { status: 200, backend: default/prefix }
  - request: { url: http://api.example.com/docsify }
    expect: { status: 200, backend: default/prefix }
  - request: { url: http://api.example.com/docs?page=2 }
    expect: { status: 200, backend: default/exact }
  - request: { url: http://api.example.com/doc }
    expect: { status: 404, backend: null }
