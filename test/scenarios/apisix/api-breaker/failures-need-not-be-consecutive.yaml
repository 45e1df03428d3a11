name: a success between failures does not reset the count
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
          plugins: [ { name: api-breaker, config: { break_response_code: 503 } } ]
backends:
  default/web:
    responses:
      - { status: 500 }
      - { status: 200 }
      - { status: 500 }
      - { status: 200 }
      - { status: 500 }
      - { status: 200 }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 7
    expect: { statuses: [ 500, 200, 500, 200, 500, 503, 503 ] }
