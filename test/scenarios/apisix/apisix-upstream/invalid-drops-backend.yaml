name: a health check without an interval drops the backend
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { healthCheck: { active: { healthy: { successes: 1 } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 503, attempts: 0 }
