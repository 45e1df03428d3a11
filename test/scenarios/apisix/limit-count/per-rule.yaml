name: each rule has its own counter, also with a shared plugin config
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
          match: { paths: [ /a, /a2 ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: limit
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: limit
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: limit }
    spec:
      ingressClassName: apisix
      plugins: [ { name: limit-count, config: { count: 1, time_window: 60, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/a2 }
    expect: { status: 429, backend: null }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/b }
    expect: { status: 429, backend: null }
