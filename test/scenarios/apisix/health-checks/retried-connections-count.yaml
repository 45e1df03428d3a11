name: a refused connection that is retried counts against the pod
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
      healthCheck: { active: { healthy: { interval: 60s } }, passive: { unhealthy: { tcpFailures: 2 } } }
backends: { default/web: { pods: [ { name: a }, { name: b, refuse: true } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { status: 200 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { attempts: 1, pod: a }
