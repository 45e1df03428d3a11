name: a Service and an external upstream share traffic by weight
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
          backends: [ { serviceName: web, servicePort: 80, weight: 3 } ]
          upstreams: [ { name: cloud, weight: 1 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: cloud }
    spec: { ingressClassName: apisix, externalNodes: [ { type: Domain, name: cloud.example.net } ] }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 100
    expect: { status: 200, split: { cloud.example.net: 0.25, default/web: 0.75 } }
