name: a read timeout is retried for GET but not for POST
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
    spec: { ingressClassName: apisix, timeout: { read: 1s } }
backends:
  default/web:
    pods: [ { name: web-0 }, { name: web-1 } ]
    responses: [ { delayMs: 2500 }, { status: 200 }, { delayMs: 2500 }, { status: 200 } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 2 }
  - request: { url: http://api.example.com/, method: POST, body: x }
    expect: { status: 504, backend: default/web, attempts: 1 }
