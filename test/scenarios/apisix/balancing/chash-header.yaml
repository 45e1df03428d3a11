name: hashing on a header sticks, and falls back to the client address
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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { ingressClassName: apisix, loadbalancer: { type: chash, hashOn: header, key: X-User } }
backends: { default/web: { pods: [ { name: web-0 }, { name: web-1 }, { name: web-2 } ] } }
steps:
  - request: { url: http://api.example.com/, headers: { x-user: ann } }
    repeat: 12
    expect: { status: 200, backend: default/web, distinctPods: 1 }
  - request: { url: http://api.example.com/, headers: { x-user: bob } }
    repeat: 12
    expect: { status: 200, backend: default/web, distinctPods: 1 }
  - request: { url: http://api.example.com/ }
    repeat: 12
    expect: { status: 200, backend: default/web, distinctPods: 1 }
