name: 'plugins replace by name, and a disabled entry cancels nothing'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: response-rewrite, config: { headers: { set: { x-from: shared } } } }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: own
          match: { paths: [/own] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: plugins
          plugins: [{ name: response-rewrite, config: { headers: { set: { x-from: own } } } }]
        - name: disabled
          match: { paths: [/off] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: plugins
          plugins: [{ name: response-rewrite, config: { headers: { set: { x-from: own } } }, enable: false }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/own' }
    expect: { headers: { x-from: own } }
  - request: { url: 'http://shop.example.com/off' }
    expect: { headers: { x-from: shared } }
