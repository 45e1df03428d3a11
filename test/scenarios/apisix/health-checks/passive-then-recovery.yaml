name: failed requests take a node out, and only active checks bring it back
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/balancer.lua and api7/lua-resty-healthcheck }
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
          upstreams: [ { name: pool } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: pool }
    spec:
      ingressClassName: apisix
      externalNodes: [ { type: Domain, name: good.example.com }, { type: Domain, name: bad.example.com } ]
      healthCheck:
        active: { healthy: { interval: 60s, successes: 2 }, unhealthy: { interval: 10s } }
        passive: { unhealthy: { httpCodes: [ 500 ], httpFailures: 2 } }
backends: { default/web: {}, bad.example.com: { responses: [ { status: 500 }, { status: 500 }, { status: 200 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { statusCounts: { "200": 2, "500": 2 } }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { backend: good.example.com }
  - { advanceMs: 30000 }
  - request: { url: http://api.example.com/ }
    repeat: 20
    expect: { status: 200, split: { good.example.com: 0.5, bad.example.com: 0.5 } }
