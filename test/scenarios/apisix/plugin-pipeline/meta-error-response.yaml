name: _meta.error_response replaces the body of a refusal but not its status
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
          match: { paths: [ /json ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth, config: { _meta: { error_response: { reason: sign in } } } } ]
        - name: web-2
          match: { paths: [ /text ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: limit-count
              config: { count: 1, time_window: 60, rejected_code: 429, _meta: { error_response: slow down } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/json }
    expect: { status: 401, backend: null, body: { contains: '{"reason":"sign in"}' } }
  - request: { url: http://api.example.com/text }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/text }
    expect: { status: 429, backend: null, body: slow down }
