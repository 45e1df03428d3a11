name: weights of external nodes
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: pool
          match: { paths: [ /* ] }
          upstreams: [ { name: pool } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: pool }
    spec:
      ingressClassName: apisix
      externalNodes:
        - { type: Domain, name: east.example.net, weight: 4 }
        - { type: Domain, name: west.example.net, weight: 1 }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 100
    expect: { status: 200, split: { east.example.net: 0.8, west.example.net: 0.2 } }
