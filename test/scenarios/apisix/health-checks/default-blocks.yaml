name: a check with no healthy or unhealthy block runs every second, with APISIX's thresholds
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 api/adc/types.go }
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
      healthCheck: { active: { httpPath: /healthz } }
backends:
  default/web:
    pods: [ { name: a }, { name: b, refuse: true } ]
steps:
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { statusCounts: { "200": 2, "502": 2 } }
  - { advanceMs: 3000 }
  - request: { url: http://api.example.com/ }
    repeat: 4
    expect: { status: 200, pod: a }
