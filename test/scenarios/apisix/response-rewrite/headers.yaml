name: response headers are added, then set, then removed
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
            - name: response-rewrite
              config:
                headers:
                  add: [ "X-Add: gw" ]
                  set: { X-Set: gw, X-Code: $status, X-Empty: $http_x_none }
                  remove: [ x-powered-by ]
backends:
  default/web:
    responses: [ { status: 201, headers: { x-add: app, x-set: app, x-empty: app, x-powered-by: php } } ]
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 201
      backend: default/web
      headers: { x-add: "app,gw", x-set: gw, x-code: "201", x-empty: null, x-powered-by: null }
