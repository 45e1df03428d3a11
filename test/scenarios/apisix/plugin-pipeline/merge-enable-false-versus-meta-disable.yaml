name: enable false leaves the shared plugin running; _meta.disable turns it off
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
          match: { paths: [ /enable ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: auth
          plugins: [ { name: key-auth, enable: false } ]
        - name: web-2
          match: { paths: [ /meta ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: auth
          plugins: [ { name: key-auth, config: { _meta: { disable: true } } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: auth }
    spec: { ingressClassName: apisix, plugins: [ { name: key-auth } ] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/enable }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/meta }
    expect: { status: 200, backend: default/web }
