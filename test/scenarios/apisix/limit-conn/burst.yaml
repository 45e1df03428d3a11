name: burst admits extra requests after a delay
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
            - name: limit-conn
              config: { conn: 1, burst: 2, default_conn_delay: 0.1, key: remote_addr, rejected_code: 429 }
backends: { default/web: { responses: [ { delayMs: 900 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 5
    concurrent: true
    expect: { statusCounts: { "200": 3, "429": 2 } }
