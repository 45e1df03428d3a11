name: a read timeout gives 504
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
backends: { default/web: { responses: [ { delayMs: 2500 }, { delayMs: 100 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 504, backend: default/web, attempts: 1, headers: { x-apisix-upstream-status: "504" } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 1, headers: { x-apisix-upstream-status: null } }
