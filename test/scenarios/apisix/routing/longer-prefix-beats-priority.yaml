name: the longer prefix wins whatever the priorities
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: root
          match: { paths: [ /* ] }
          backends: [ { serviceName: root, servicePort: 80 } ]
          priority: 1000
        - name: api
          match: { paths: [ /api/* ] }
          backends: [ { serviceName: api, servicePort: 80 } ]
          priority: 10
        - name: v2
          match: { paths: [ /api/v2/* ] }
          backends: [ { serviceName: v2, servicePort: 80 } ]
          priority: -5
backends: { default/root: {}, default/api: {}, default/v2: {} }
steps:
  - request: { url: http://api.example.com/api/v2/items }
    expect: { status: 200, backend: default/v2 }
  - request: { url: http://api.example.com/api/v2 }
    expect: { status: 200, backend: default/api }
  - request: { url: http://api.example.com/api/v2/ }
    expect: { status: 200, backend: default/v2 }
  - request: { url: http://api.example.com/api/v1/items }
    expect: { status: 200, backend: default/api }
  - request: { url: http://api.example.com/api }
    expect: { status: 200, backend: default/root }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/root }
