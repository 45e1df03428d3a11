name: var_combination and constant keys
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
          match: { paths: [ /combo ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: limit-count
              config:
                count: 1
                time_window: 60
                rejected_code: 429
                key_type: var_combination
                key: $http_x_org $arg_user
        - name: web-2
          match: { paths: [ /const ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: limit-count
              config: { count: 2, time_window: 60, rejected_code: 429, key_type: constant, key: everyone }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/combo?user=1, headers: { x-org: a } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/combo?user=2, headers: { x-org: a } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/combo?user=1, headers: { x-org: a }, clientIp: 10.0.0.9 }
    expect: { status: 429, backend: null }
  - request: { url: http://api.example.com/combo, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/combo, clientIp: 10.0.0.2 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/const, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/const, clientIp: 10.0.0.2 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/const, clientIp: 10.0.0.3 }
    expect: { status: 429, backend: null }
