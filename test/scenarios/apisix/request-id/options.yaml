name: header name, algorithm and include_in_response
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
          match: { paths: [ /nano ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: request-id
              config: { header_name: X-Trace, algorithm: nanoid, include_in_response: false }
        - name: web-2
          match: { paths: [ /range ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: request-id, config: { algorithm: range_id, range_id: { length: 8, char_set: abcdef } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/nano }
    expect:
      status: 200
      backend: default/web
      headers: { x-trace: null }
      upstream: { headers: { x-trace: { matches: "^[A-Za-z0-9_-]{21}$" }, x-request-id: null } }
  - request: { url: http://api.example.com/range }
    expect: { status: 200, backend: default/web, headers: { x-request-id: { matches: "^[a-f]{8}$" } } }
