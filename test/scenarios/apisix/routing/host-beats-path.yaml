name: any rule with a matching host wins over every rule without hosts
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: hosted
          match: { hosts: [ api.example.com ], paths: [ /* ] }
          backends: [ { serviceName: hosted, servicePort: 80 } ]
        - name: hostless
          match: { paths: [ /health ] }
          backends: [ { serviceName: hostless, servicePort: 80 } ]
          priority: 100
backends: { default/hosted: {}, default/hostless: {} }
steps:
  - request: { url: http://api.example.com/health }
    expect: { status: 200, backend: default/hosted }
  - request: { url: http://other.example.com/health }
    expect: { status: 200, backend: default/hostless }
  - request: { url: http://other.example.com/x }
    expect: { status: 404, backend: null }
