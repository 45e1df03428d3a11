name: 'a port entry resets passHost, and inherits the timeout'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: { responses: [{ delayMs: 3000 }] } }
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec:
      passHost: rewrite
      upstreamHost: inner.example.com
      timeout: { read: '1s' }
      portLevelSettings: [{ port: 81 }]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - { name: outer, match: { paths: [/80] }, backends: [{ serviceName: web, servicePort: 80 }] }
        - { name: inner, match: { paths: [/81] }, backends: [{ serviceName: web, servicePort: 81 }] }
steps:
  - request: { url: 'http://shop.example.com/80' }
    expect: { status: 504, upstream: { host: inner.example.com } }
  - request: { url: 'http://shop.example.com/81' }
    expect: { status: 504, upstream: { host: shop.example.com } }
