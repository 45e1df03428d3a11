name: a star in the middle of a path
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: raw
          match: { paths: [ /files/*/raw ] }
          backends: [ { serviceName: raw, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/raw: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/files/a/raw }
    expect: { status: 200, backend: default/raw }
  - request: { url: http://api.example.com/files/a/b/raw }
    expect: { status: 200, backend: default/raw }
  - request: { url: http://api.example.com/files/a/other }
    expect: { status: 200, backend: default/rest }
  - request: { url: http://api.example.com/files/raw }
    expect: { status: 200, backend: default/rest }
  - request: { url: http://api.example.com/files/a/raw/more }
    expect: { status: 200, backend: default/rest }
