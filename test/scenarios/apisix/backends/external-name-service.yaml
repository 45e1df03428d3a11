name: an ExternalName Service as a backend
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: legacy
          match: { paths: [ /* ] }
          backends: [ { serviceName: legacy, servicePort: 80 } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: legacy }
    spec: { type: ExternalName, externalName: legacy.example.net }
steps:
  - request: { url: http://api.example.com/x?y=1 }
    expect: { status: 200, backend: legacy.example.net, upstream: { path: /x?y=1, host: api.example.com } }
