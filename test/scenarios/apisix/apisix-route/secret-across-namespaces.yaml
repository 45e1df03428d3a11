name: 'a plugin config''s Secret is merged only in its own namespace'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins, namespace: platform }
    spec: { plugins: [{ name: response-rewrite, config: { headers: { set: { x-from: inline } } }, secretRef: values }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: response-rewrite, config: { headers: { set: { x-from: inline } } }, secretRef: values }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: values }
    stringData: { headers.set.x-from: secret }
  - apiVersion: v1
    kind: Secret
    metadata: { name: values, namespace: platform }
    stringData: { headers.set.x-from: platform }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: near
          match: { paths: [/near] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: plugins
        - name: far
          match: { paths: [/far] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: plugins
          plugin_config_namespace: platform
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/near' }
    expect: { headers: { x-from: secret } }
  - request: { url: 'http://shop.example.com/far' }
    expect: { headers: { x-from: inline } }
