name: a consumer's traffic-split sends its requests elsewhere
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/traffic-split.lua }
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
          plugins: [ { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: a } } }
      plugins:
        - name: traffic-split
          config:
            rules:
              - { weighted_upstreams: [ { upstream: { nodes: { beta.example.com:8080: 1 }, pass_host: node } } ] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: b } } } }
backends: { default/web: {} }
steps:
  - request: { headers: { apikey: a }, url: http://api.example.com/ }
    expect: { backend: beta.example.com, upstream: { host: beta.example.com } }
  - request: { headers: { apikey: b }, url: http://api.example.com/ }
    expect: { backend: default/web }
