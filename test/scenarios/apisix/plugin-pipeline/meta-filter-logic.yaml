name: _meta.filter with OR, numbers and ipmatch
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
                headers: { set: { X-Debug: "on" } }
                _meta:
                  filter:
                    - OR
                    - [ arg_level, ==, 2 ]
                    - [ AND, [ remote_addr, ipmatch, [ 10.0.0.0/8 ] ], [ http_x_debug, in, [ "1", "yes" ] ] ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?level=2.0 }
    expect: { status: 200, backend: default/web, headers: { x-debug: "on" } }
  - request: { url: http://api.example.com/?level=3 }
    expect: { status: 200, backend: default/web, headers: { x-debug: null } }
  - request: { url: http://api.example.com/, headers: { x-debug: "yes" }, clientIp: 10.1.1.1 }
    expect: { status: 200, backend: default/web, headers: { x-debug: "on" } }
  - request: { url: http://api.example.com/, clientIp: 10.1.1.1 }
    expect: { status: 200, backend: default/web, headers: { x-debug: null } }
  - request: { url: http://api.example.com/, headers: { x-debug: "1" }, clientIp: 192.0.2.1 }
    expect: { status: 200, backend: default/web, headers: { x-debug: null } }
