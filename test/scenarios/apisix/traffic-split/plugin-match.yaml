name: the traffic-split plugin with a match and an inline upstream
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: traffic-split
              config:
                rules:
                  - match: [ { vars: [ [ http_x_beta, ==, "1" ] ] }, { vars: [ [ arg_beta, ==, "1" ] ] } ]
                    weighted_upstreams:
                      - upstream:
                          type: roundrobin
                          nodes: [ { host: beta.default.svc.cluster.local, port: 80, weight: 1 } ]
backends: { default/beta: {}, default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-beta: "1" } }
    expect: { status: 200, backend: default/beta, upstream: { host: api.example.com } }
  - request: { url: http://api.example.com/?beta=1 }
    expect: { status: 200, backend: default/beta, upstream: { host: api.example.com } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, upstream: { host: api.example.com } }
