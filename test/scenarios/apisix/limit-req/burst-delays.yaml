name: without nodelay a burst is queued and the rest refused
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
          plugins: [ { name: limit-req, config: { rate: 5, burst: 2, key: remote_addr } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 6
    concurrent: true
    expect: { statusCounts: { "200": 3, "503": 3 } }
