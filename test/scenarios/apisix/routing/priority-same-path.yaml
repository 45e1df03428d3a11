name: priority orders rules that share a path
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: low
          match: { paths: [ /a/* ] }
          backends: [ { serviceName: low, servicePort: 80 } ]
          priority: 1
        - name: high
          match: { paths: [ /a/* ] }
          backends: [ { serviceName: high, servicePort: 80 } ]
          priority: 9
        - name: negative
          match: { paths: [ /b ] }
          backends: [ { serviceName: negative, servicePort: 80 } ]
          priority: -1
        - name: unset
          match: { paths: [ /b ] }
          backends: [ { serviceName: unset, servicePort: 80 } ]
backends: { default/low: {}, default/high: {}, default/negative: {}, default/unset: {} }
steps:
  - request: { url: http://api.example.com/a/x }
    expect: { status: 200, backend: default/high }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/unset }
