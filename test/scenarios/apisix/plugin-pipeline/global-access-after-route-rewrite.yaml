name: a global access plugin runs after the rule's rewrite plugins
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
          plugins: [ { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: global }
    spec:
      ingressClassName: apisix
      plugins:
        - { name: consumer-restriction, config: { whitelist: [ default_ann ] } }
        - { name: ip-restriction, config: { blacklist: [ 203.0.113.0/24 ] } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"The consumer_name is forbidden."}' } }
  - request: { url: http://api.example.com/, clientIp: 203.0.113.1 }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key }, clientIp: 203.0.113.1 }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your IP address is not allowed"}' } }
