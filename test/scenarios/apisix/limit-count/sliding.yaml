name: a sliding window weighs the previous window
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
            - name: limit-count
              config: { count: 4, time_window: 60, rejected_code: 429, window_type: sliding }
backends: { default/web: {} }
steps:
  - { advanceMs: 50000 }
  - request: { url: http://api.example.com/ }
    repeat: 5
    expect: { statuses: [ 200, 200, 200, 200, 429 ] }
  - { advanceMs: 30000 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { statuses: [ 200, 200, 429, 429 ] }
  - { advanceMs: 120000 }
  - request: { url: http://api.example.com/ }
    repeat: 5
    expect: { statuses: [ 200, 200, 200, 200, 429 ] }
