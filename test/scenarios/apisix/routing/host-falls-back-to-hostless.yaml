name: a matching host without a matching path falls back to rules without hosts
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
          match: { hosts: [ api.example.com ], paths: [ /v1/* ] }
          backends: [ { serviceName: hosted, servicePort: 80 } ]
        - name: hostless
          match: { paths: [ /* ] }
          backends: [ { serviceName: hostless, servicePort: 80 } ]
backends: { default/hosted: {}, default/hostless: {} }
steps:
  - request: { url: http://api.example.com/v1/a }
    expect: { status: 200, backend: default/hosted }
  - request: { url: http://api.example.com/v2/a }
    expect: { status: 200, backend: default/hostless }
  - request: { url: http://www.example.com/v1/a }
    expect: { status: 200, backend: default/hostless }
