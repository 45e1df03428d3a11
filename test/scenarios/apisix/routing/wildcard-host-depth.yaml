name: a wildcard host matches any number of labels but not the bare domain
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
          match: { hosts: [ "*.example.com" ], paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://a.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://a.b.c.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://example.com/ }
    expect: { status: 404, backend: null }
  - request: { url: http://badexample.com/ }
    expect: { status: 404, backend: null }
  - request: { url: http://a.example.com.evil.test/ }
    expect: { status: 404, backend: null }
