name: a sticky request moves on when its pod refuses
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
    spec: { ingressClassName: apisix, loadbalancer: { type: chash, hashOn: vars_combinations, key: $arg_a$arg_b } }
backends:
  default/web: { pods: [ { name: web-0, refuse: true }, { name: web-1, refuse: true }, { name: web-2 } ] }
steps:
  - request: { url: http://api.example.com/?a=1&b=x }
    repeat: 3
    expect: { status: 200, backend: default/web, pod: web-2 }
  - request: { url: http://api.example.com/?a=2&b=x }
    repeat: 3
    expect: { status: 200, backend: default/web, pod: web-2 }
  - request: { url: http://api.example.com/?a=3&b=x }
    repeat: 3
    expect: { status: 200, backend: default/web, pod: web-2 }
  - request: { url: http://api.example.com/?a=4&b=x }
    repeat: 3
    expect: { status: 200, backend: default/web, pod: web-2 }
