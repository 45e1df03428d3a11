name: only status 500 counts by default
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
          plugins: [ { name: api-breaker, config: { break_response_code: 599 } } ]
backends:
  default/web:
    responses:
      - { status: 502 }
      - { status: 503 }
      - { status: 504 }
      - { status: 502 }
      - { status: 503 }
      - { status: 504 }
      - { status: 502 }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 8
    expect: { statuses: [ 502, 503, 504, 502, 503, 504, 502, 502 ], backend: default/web }
