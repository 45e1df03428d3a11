name: mocking answers with the example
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
                response_example: '{"id":"$arg_id"}'
                response_status: 201
                response_headers: { X-Method: $request_method }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?id=7, method: POST }
    expect:
      status: 201
      backend: null
      headers:
        content-type: application/json;charset=utf8
        x-method: POST
        x-mock-by: { matches: ^APISIX/ }
      body: '{"id":"7"}'
