name: a failed condition falls back from exact to longer to shorter prefix
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: create
          match: { paths: [ /shop/items ], methods: [ POST ] }
          backends: [ { serviceName: create, servicePort: 80 } ]
        - name: read
          match: { paths: [ /shop/* ], methods: [ GET ] }
          backends: [ { serviceName: read, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/create: {}, default/read: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/shop/items, method: POST }
    expect: { status: 200, backend: default/create }
  - request: { url: http://api.example.com/shop/items }
    expect: { status: 200, backend: default/read }
  - request: { url: http://api.example.com/shop/items, method: DELETE }
    expect: { status: 200, backend: default/rest }
  - request: { url: http://api.example.com/shop/other, method: POST }
    expect: { status: 200, backend: default/rest }
