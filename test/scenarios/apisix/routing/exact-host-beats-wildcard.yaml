name: an exact host wins over a wildcard host with a better path and priority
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
          match: { hosts: [ api.example.com ], paths: [ /* ] }
          backends: [ { serviceName: exact, servicePort: 80 } ]
        - name: wild
          match: { hosts: [ "*.example.com" ], paths: [ /status ] }
          backends: [ { serviceName: wild, servicePort: 80 } ]
          priority: 50
backends: { default/exact: {}, default/wild: {} }
steps:
  - request: { url: http://api.example.com/status }
    expect: { status: 200, backend: default/exact }
  - request: { url: http://www.example.com/status }
    expect: { status: 200, backend: default/wild }
  - request: { url: http://www.example.com/else }
    expect: { status: 404, backend: null }
