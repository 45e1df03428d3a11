name: weighted backends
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
            - { serviceName: stable, servicePort: 80, weight: 90 }
            - { serviceName: canary, servicePort: 80, weight: 10 }
backends: { default/stable: {}, default/canary: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 200
    expect: { status: 200, split: { default/canary: 0.1, default/stable: 0.9 } }
