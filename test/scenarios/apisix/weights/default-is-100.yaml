name: a backend without a weight counts as 100
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: stable
          match: { paths: [ /* ] }
          backends:
            - { serviceName: stable, servicePort: 80 }
            - { serviceName: canary, servicePort: 80, weight: 25 }
backends: { default/stable: {}, default/canary: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 200
    expect: { status: 200, split: { default/canary: 0.2, default/stable: 0.8 } }
