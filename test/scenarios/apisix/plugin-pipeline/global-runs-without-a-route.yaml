name: global plugins run when no route matches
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
          match: { paths: [ /app ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: global }
    spec:
      ingressClassName: apisix
      plugins:
        - { name: ip-restriction, config: { blacklist: [ 198.51.100.0/24 ] } }
        - { name: response-rewrite, config: { headers: { set: { X-Edge: "1" } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/nothing }
    expect: { status: 404, backend: null, headers: { x-edge: "1" } }
  - request: { url: http://api.example.com/nothing, clientIp: 198.51.100.4 }
    expect:
      status: 403
      backend: null
      headers: { x-edge: "1" }
      body: { contains: '{"message":"Your IP address is not allowed"}' }
  - request: { url: http://api.example.com/app, clientIp: 198.51.100.4 }
    expect:
      status: 403
      backend: null
      headers: { x-edge: "1" }
      body: { contains: '{"message":"Your IP address is not allowed"}' }
  - request: { url: http://api.example.com/app }
    expect: { status: 200, backend: default/web, headers: { x-edge: "1" } }
