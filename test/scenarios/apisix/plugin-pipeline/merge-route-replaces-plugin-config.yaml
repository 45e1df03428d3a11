name: a plugin on the rule replaces the whole plugin of the ApisixPluginConfig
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
          match: { paths: [ /own ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: shared
          plugins: [ { name: proxy-rewrite, config: { headers: { set: { X-B: rule } } } } ]
        - name: web-2
          match: { paths: [ /inherit ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: shared
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: shared }
    spec:
      ingressClassName: apisix
      plugins:
        - { name: proxy-rewrite, config: { uri: /rewritten, headers: { set: { X-A: config } } } }
        - { name: response-rewrite, config: { headers: { set: { X-Shared: "yes" } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/own }
    expect:
      status: 200
      backend: default/web
      headers: { x-shared: "yes" }
      upstream: { path: /own, headers: { x-a: null, x-b: rule } }
  - request: { url: http://api.example.com/inherit }
    expect:
      status: 200
      backend: default/web
      headers: { x-shared: "yes" }
      upstream: { path: /rewritten, headers: { x-a: config, x-b: null } }
