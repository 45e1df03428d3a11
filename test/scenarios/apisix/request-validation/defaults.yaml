name: schema defaults are written into the body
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
            - name: request-validation
              config: { body_schema: { type: object, properties: { lang: { type: string, default: en } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, method: POST, headers: { content-type: application/json }, body: "{}" }
    expect: { status: 200, backend: default/web, upstream: { body: '{"lang":"en"}' } }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"lang":"fr"}'
    expect: { status: 200, backend: default/web, upstream: { body: '{"lang":"fr"}' } }
