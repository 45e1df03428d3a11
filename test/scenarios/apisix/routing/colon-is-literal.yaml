name: path parameters are not supported by the default router
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: param
          match: { paths: [ /users/:id ] }
          backends: [ { serviceName: param, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/param: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/users/42 }
    expect: { status: 200, backend: default/rest }
  - request: { url: http://api.example.com/users/:id }
    expect: { status: 200, backend: default/param }
  - request: { url: http://api.example.com/users/ }
    expect: { status: 200, backend: default/rest }
