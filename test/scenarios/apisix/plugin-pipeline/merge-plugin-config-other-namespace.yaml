name: a plugin config from another namespace
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app, namespace: shop }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: base
          plugin_config_namespace: platform
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: base, namespace: platform }
    spec:
      ingressClassName: apisix
      plugins: [ { name: response-rewrite, config: { headers: { set: { X-From: platform } } } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: base, namespace: shop }
    spec:
      ingressClassName: apisix
      plugins: [ { name: response-rewrite, config: { headers: { set: { X-From: shop } } } } ]
backends: { shop/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: shop/web, headers: { x-from: platform } }
