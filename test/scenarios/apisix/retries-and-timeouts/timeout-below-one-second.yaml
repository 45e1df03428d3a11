name: a route timeout below one second becomes 60 seconds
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
          timeout: { read: 200ms }
backends: { default/web: { responses: [ { delayMs: 1300 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 1 }
