name: underscore and hyphen are the same in a header name
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: match
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-api-version }, op: Equal, value: "2" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x_api_version: "2" } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/, headers: { x-api_version: "2" } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/, headers: { x-api-version: "2.0" } }
    expect: { status: 200, backend: default/other }
