name: with every node unhealthy, all are used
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
      healthCheck: { active: { healthy: { interval: 1s }, unhealthy: { interval: 1s } } }
backends:
  default/web: {}
  good.example.com: { responses: [ { status: 503 } ] }
  bad.example.com: { responses: [ { status: 503 } ] }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 503 }
  - { advanceMs: 20000 }
  - request: { url: http://api.example.com/ }
    repeat: 20
    expect: { split: { good.example.com: 0.5, bad.example.com: 0.5 } }
