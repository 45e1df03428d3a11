name: a steady stream across windows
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
          plugins: [ { name: limit-count, config: { count: 2, time_window: 10, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 10
    everyMs: 3000
    expect: { statuses: [ 200, 200, 429, 429, 200, 200, 429, 429, 200, 200 ] }
