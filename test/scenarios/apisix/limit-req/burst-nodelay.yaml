name: a burst admits burst plus one at once, then refills at the rate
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
            - name: limit-req
              config:
                rate: 1
                burst: 3
                key: remote_addr
                nodelay: true
                rejected_code: 429
                rejected_msg: too fast
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 6
    expect: { statuses: [ 200, 200, 200, 200, 429, 429 ] }
  - request: { url: http://api.example.com/ }
    expect: { status: 429, backend: null, body: { contains: '{"error_msg":"too fast"}' } }
  - { advanceMs: 2500 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { statuses: [ 200, 200, 429, 429 ] }
  - { advanceMs: 60000 }
  - request: { url: http://api.example.com/ }
    repeat: 5
    expect: { statuses: [ 200, 200, 200, 200, 429 ] }
