name: a schema gives XML for an XML type
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/mocking.lua }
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
                content_type: application/xml
                response_schema: { properties: { id: { type: integer, example: 7 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { body: { matches: <data>\s*<id>7</id>\s*</data> } }
