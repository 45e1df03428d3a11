name: with more retries than pods, timeouts end in 502 instead of 504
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
          timeout: { read: 1s }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { ingressClassName: apisix, retries: 3 }
backends: { default/web: { pods: [ { name: web-0 }, { name: web-1 } ], responses: [ { delayMs: 2500 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 502, backend: default/web, attempts: 2 }
