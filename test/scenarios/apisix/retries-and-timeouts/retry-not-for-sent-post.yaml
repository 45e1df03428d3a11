name: a POST that was sent is not retried, a PUT is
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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { ingressClassName: apisix, retries: 1 }
backends: { default/web: { responses: [ { reset: true }, { reset: true }, { status: 200 } ] } }
steps:
  - request: { url: http://api.example.com/, method: POST, body: x }
    expect: { status: 502, backend: default/web, attempts: 1 }
  - request: { url: http://api.example.com/, method: PUT, body: x }
    expect: { status: 200, backend: default/web, attempts: 2, upstream: { body: x } }
