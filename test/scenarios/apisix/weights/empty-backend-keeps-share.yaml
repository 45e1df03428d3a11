name: a weighted backend without endpoints keeps its share and answers 503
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
            - { serviceName: stable, servicePort: 80, weight: 3 }
            - { serviceName: canary, servicePort: 80, weight: 1 }
backends: { default/canary: { down: true }, default/stable: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 40
    expect: { statusCounts: { "200": 30, "503": 10 } }
