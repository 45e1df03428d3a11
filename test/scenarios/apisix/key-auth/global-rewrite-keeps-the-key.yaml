name: a global proxy-rewrite settles the target before a key is hidden
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/proxy-rewrite.lua }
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
          plugins: [ { name: key-auth, config: { hide_credentials: true } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: all }
    spec: { ingressClassName: apisix, plugins: [ { name: proxy-rewrite, config: { uri: /x } } ] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: k } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?apikey=k }
    expect: { upstream: { path: /x?apikey=k } }
