name: a lone backend of weight zero still gets the traffic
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
          backends: [ { serviceName: web, servicePort: 80, weight: 0 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 3
    expect: { status: 200, backend: default/web }
