name: a refusal by a global rewrite plugin gets none of the rule's response headers; one by a global access plugin does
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
          plugins: [ { name: cors } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: global }
    spec:
      ingressClassName: apisix
      plugins: [ { name: key-auth }, { name: ip-restriction, config: { blacklist: [ 203.0.113.0/24 ] } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { origin: https://a.test } }
    expect:
      status: 401
      backend: null
      headers: { access-control-allow-origin: null }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request: { url: http://api.example.com/, method: OPTIONS, headers: { origin: https://a.test } }
    expect:
      status: 401
      backend: null
      headers: { access-control-allow-origin: null }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request:
      url: http://api.example.com/
      headers: { apikey: ann-key, origin: https://a.test }
      clientIp: 203.0.113.1
    expect:
      status: 403
      backend: null
      headers: { access-control-allow-origin: "*" }
      body: { contains: '{"message":"Your IP address is not allowed"}' }
