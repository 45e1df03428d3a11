name: an inline upstream's scheme counts only if it is https
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/traffic-split.lua and apisix/balancer.lua }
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
            - name: traffic-split
              config:
                rules:
                  - match: [ { vars: [ [ arg_to, ==, http ] ] } ]
                    weighted_upstreams: [ { upstream: { pass_host: node, nodes: { 'beta.example.com:8443': 1 } } } ]
                  - match: [ { vars: [ [ arg_to, ==, https ] ] } ]
                    weighted_upstreams: [ { upstream: { scheme: https, pass_host: node, nodes: { 'beta.example.com:8443': 1 } } } ]
                  - match: [ { vars: [ [ arg_to, ==, grpc ] ] } ]
                    weighted_upstreams: [ { upstream: { scheme: grpc, pass_host: node, nodes: { 'beta.example.com:8443': 1 } } } ]
backends: { default/web: {} }
steps:
  - request: { url: "http://api.example.com/?to=http" }
    expect: { port: 8443, upstream: { host: beta.example.com } }
  - request: { url: "http://api.example.com/?to=https" }
    expect: { upstream: { host: 'beta.example.com:8443' } }
  - request: { url: "http://api.example.com/?to=grpc" }
    expect: { upstream: { host: beta.example.com, headers: { content-type: null } } }
