name: checks start with the first request, and two refused connections take a pod out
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
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      retries: 0
      healthCheck: { active: { healthy: { interval: 5s }, unhealthy: { interval: 5s } } }
backends: { default/web: { pods: [ { name: a }, { name: b, refuse: true } ] } }
steps:
  - { advanceMs: 60000 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { statusCounts: { "200": 2, "502": 2 } }
  - { advanceMs: 15000 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { status: 200, pod: a }
  - { advanceMs: 31536000000 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { status: 200, pod: a }
