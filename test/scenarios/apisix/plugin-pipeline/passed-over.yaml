name: plugins that cannot affect a request are passed over
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugin.lua }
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
            - { name: prometheus }
            - { name: http-logger, config: { uri: http://logs.example.com } }
            - { name: limit-count, config: { _meta: { disable: true } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200 }
