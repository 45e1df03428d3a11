name: mocking from a schema with examples; it answers before other access plugins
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
            - name: mocking
              config:
                content_type: text/plain
                with_mock_header: false
                response_schema:
                  type: object
                  properties: { user: { type: object, properties: { name: { type: string, example: ann } } } }
            - { name: ip-restriction, config: { whitelist: [ 10.0.0.0/8 ] } }
            - { name: limit-count, config: { count: 1, time_window: 60, rejected_code: 429 } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, clientIp: 203.0.113.1 }
    repeat: 2
    expect:
      status: 200
      backend: null
      headers: { x-mock-by: null, x-ratelimit-limit: null }
      body: '{"user":{"name":"ann"}}'
