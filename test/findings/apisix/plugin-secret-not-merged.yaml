gateway: apisix
external: [Service/web]
faulty:
  - &secret
    apiVersion: v1
    kind: Secret
    metadata: { name: csrf }
    stringData: { key: test-only }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: plugins
          plugin_config_namespace: platform
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins, namespace: platform }
    spec: { plugins: [{ name: csrf, config: { key: replaced }, secretRef: csrf }] }
fixed:
  - *secret
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: plugins
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: csrf, config: { key: replaced }, secretRef: csrf }] }
