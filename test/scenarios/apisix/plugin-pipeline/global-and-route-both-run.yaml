name: a global plugin and the same plugin on the rule both run, the global one first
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
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: proxy-rewrite, config: { headers: { set: { X-Both: rule, X-Rule: "1" } } } }
            - { name: response-rewrite, config: { headers: { set: { X-Both: rule } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: global }
    spec:
      ingressClassName: apisix
      plugins:
        - { name: proxy-rewrite, config: { headers: { set: { X-Both: global, X-Global: "1" } } } }
        - { name: response-rewrite, config: { headers: { set: { X-Both: global, X-Global: "1" } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-both: rule, x-global: "1" }
      upstream: { headers: { x-both: rule, x-rule: "1", x-global: "1" } }
