name: a traffic-split plugin on the rule replaces the split made from backend weights
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: blue
          match: { paths: [ /* ] }
          backends:
            - { serviceName: blue, servicePort: 80, weight: 1 }
            - { serviceName: green, servicePort: 80, weight: 1 }
          plugins:
            - name: traffic-split
              config:
                rules: [ { match: [ { vars: [ [ arg_x, ==, "1" ] ] } ], weighted_upstreams: [ { weight: 1 } ] } ]
backends: { default/blue: {}, default/green: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 10
    expect: { status: 200, backend: default/blue }
  - request: { url: http://api.example.com/?x=1 }
    repeat: 10
    expect: { status: 200, backend: default/blue }
