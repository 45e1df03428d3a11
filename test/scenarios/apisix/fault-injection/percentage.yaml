name: percentage aborts a share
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
          match: { paths: [ /some ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: fault-injection, config: { abort: { http_status: 500, body: x, percentage: 30 } } }
        - name: web-2
          match: { paths: [ /none ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: fault-injection, config: { abort: { http_status: 500, percentage: 0 } } } ]
        - name: web-3
          match: { paths: [ /all ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: fault-injection, config: { abort: { http_status: 500, percentage: 100 } } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/some }
    repeat: 400
    expect: { split: { default/web: 0.7 }, tolerance: 0.1 }
  - request: { url: http://api.example.com/none }
    repeat: 20
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/all }
    repeat: 20
    expect: { status: 500, backend: null }
