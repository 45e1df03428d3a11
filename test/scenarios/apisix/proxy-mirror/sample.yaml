name: sample_ratio mirrors a share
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
            - { name: proxy-mirror, config: { host: http://shadow.default.svc.cluster.local, sample_ratio: 0.3 } }
backends: { default/shadow: {}, default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 400
    expect: { status: 200, backend: default/web, mirrorShare: 0.3, tolerance: 0.1 }
