name: limit-conn counts requests in flight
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
          plugins:
            - { name: limit-conn, config: { conn: 2, burst: 0, default_conn_delay: 0.1, key: remote_addr } }
backends: { default/web: { responses: [ { delayMs: 900 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 5
    concurrent: true
    expect: { statusCounts: { "200": 2, "503": 3 } }
  - request: { url: http://api.example.com/ }
    repeat: 3
    expect: { status: 200, backend: default/web }
