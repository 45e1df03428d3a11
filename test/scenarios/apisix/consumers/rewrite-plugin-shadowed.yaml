name: a consumer's rewrite plugin runs only where the rule lacks that plugin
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
          match: { paths: [ /with ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: key-auth }
            - { name: proxy-rewrite, config: { headers: { set: { X-Source: rule } } } }
        - name: web-2
          match: { paths: [ /without ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: ann-key } } }
      plugins: [ { name: proxy-rewrite, config: { headers: { set: { X-Source: consumer } } } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: bob-key } } }
      plugins: [ { name: proxy-rewrite, config: { headers: { set: { X-Source: consumer } } } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/with, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-source: rule } } }
  - request: { url: http://api.example.com/without, headers: { apikey: bob-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-source: consumer } } }
