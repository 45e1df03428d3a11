name: falling back to the anonymous consumer hides the header and the parameter
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/key-auth.lua }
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
            - { name: key-auth, config: { hide_credentials: true, anonymous_consumer: default_guest } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: guest }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: g } } } }
backends: { default/web: {} }
steps:
  - request: { headers: { apikey: wrong }, url: http://api.example.com/a//b?apikey=x&q=a+b }
    expect: { upstream: { path: /a/b?q=a%20b, headers: { apikey: null, x-consumer-username: default_guest } } }
