name: regular expression syntax in a path is literal text
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: literal
          match: { paths: [ "/v[0-9]+/items" ] }
          backends: [ { serviceName: literal, servicePort: 80 } ]
        - name: dotstar
          match: { paths: [ /api/.* ] }
          backends: [ { serviceName: dotstar, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/literal: {}, default/dotstar: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/v1/items }
    expect: { status: 200, backend: default/rest }
  - request: { url: http://api.example.com/api/things }
    expect: { status: 200, backend: default/rest }
  - request: { url: http://api.example.com/api/.well-known }
    expect: { status: 200, backend: default/dotstar }
  - request: { url: http://api.example.com/api/. }
    expect: { status: 200, backend: default/rest }
