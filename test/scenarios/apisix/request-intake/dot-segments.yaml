name: routes match the normalised path while the backend gets the raw one
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: public
          match: { paths: [ /public/* ] }
          backends: [ { serviceName: public, servicePort: 80 } ]
        - name: admin
          match: { paths: [ /admin/* ] }
          backends: [ { serviceName: admin, servicePort: 80 } ]
backends: { default/public: {}, default/admin: {} }
steps:
  - request: { url: http://api.example.com/public/../admin/users }
    expect: { status: 200, backend: default/admin, upstream: { path: /public/../admin/users } }
  - request: { url: http://api.example.com/public/./a }
    expect: { status: 200, backend: default/public, upstream: { path: /public/./a } }
  - request: { url: http://api.example.com/admin/../public/a?x=1 }
    expect: { status: 200, backend: default/public, upstream: { path: /admin/../public/a?x=1 } }
  - request: { url: http://api.example.com/public/a/.. }
    expect: { status: 200, backend: default/public, upstream: { path: /public/a/.. } }
  - request: { url: http://api.example.com/public/.. }
    expect: { status: 404, backend: null }
