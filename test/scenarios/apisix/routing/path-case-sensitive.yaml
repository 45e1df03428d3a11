name: paths are case sensitive
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: upper
          match: { paths: [ /Admin/* ] }
          backends: [ { serviceName: upper, servicePort: 80 } ]
        - name: lower
          match: { paths: [ /admin/* ] }
          backends: [ { serviceName: lower, servicePort: 80 } ]
backends: { default/upper: {}, default/lower: {} }
steps:
  - request: { url: http://api.example.com/Admin/x }
    expect: { status: 200, backend: default/upper }
  - request: { url: http://api.example.com/admin/x }
    expect: { status: 200, backend: default/lower }
  - request: { url: http://api.example.com/ADMIN/x }
    expect: { status: 404, backend: null }
