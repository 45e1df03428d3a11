name: a 5xx response is never retried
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
    spec: { ingressClassName: apisix, retries: 3 }
backends:
  default/web:
    pods: [ { name: web-0 }, { name: web-1 }, { name: web-2 } ]
    responses: [ { status: 500 }, { status: 502 }, { status: 503 }, { status: 504 }, { status: 200 } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 500, backend: default/web, attempts: 1 }
  - request: { url: http://api.example.com/ }
    expect: { status: 502, backend: default/web, attempts: 1 }
  - request: { url: http://api.example.com/ }
    expect: { status: 503, backend: default/web, attempts: 1 }
  - request: { url: http://api.example.com/ }
    expect: { status: 504, backend: default/web, attempts: 1 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 1 }
