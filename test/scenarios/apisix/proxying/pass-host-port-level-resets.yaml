name: port level settings replace the top level ones instead of merging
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
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 81 } ]
        - name: web-3
          match: { paths: [ /c ] }
          backends: [ { serviceName: web, servicePort: 82 } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [ { name: a, port: 80 }, { name: b, port: 81 }, { name: c, port: 82 } ] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      passHost: rewrite
      upstreamHost: top.test
      portLevelSettings:
        - { port: 81, retries: 1 }
        - { port: 82, passHost: rewrite, upstreamHost: port.test }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, port: 80, upstream: { host: top.test } }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web, port: 81, upstream: { host: api.example.com } }
  - request: { url: http://api.example.com/c }
    expect: { status: 200, backend: default/web, port: 82, upstream: { host: port.test } }
