name: a rule with more conditions does not outrank a higher priority
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: plain
          match: { paths: [ /x ] }
          backends: [ { serviceName: plain, servicePort: 80 } ]
          priority: 2
        - name: picky
          match:
            paths: [ /x ]
            methods: [ GET ]
            exprs: [ { subject: { scope: Header, name: x-tier }, op: Equal, value: gold } ]
          backends: [ { serviceName: picky, servicePort: 80 } ]
          priority: 1
backends: { default/plain: {}, default/picky: {} }
steps:
  - request: { url: http://api.example.com/x, headers: { x-tier: gold } }
    expect: { status: 200, backend: default/plain }
  - request: { url: http://api.example.com/x }
    expect: { status: 200, backend: default/plain }
