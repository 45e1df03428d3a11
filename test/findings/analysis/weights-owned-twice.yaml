gateway: apisix
external: [Service/default/*]
_rollout: &rollout
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: { name: web }
  spec: { strategy: { canary: { canaryService: canary, trafficRouting: { apisix: { route: { name: web } } } } } }
_route: &route { apiVersion: apisix.apache.org/v2, kind: ApisixRoute, metadata: { name: web } }
faulty:
  - *rollout
  - <<: *route
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: ['/*'] }
          backends:
            - { serviceName: stable, servicePort: 80, weight: 100 }
            - { serviceName: canary, servicePort: 80, weight: 0 }
fixed:
  - *rollout
  - <<: *route
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: ['/*'] }
          backends: [{ serviceName: stable, servicePort: 80 }, { serviceName: canary, servicePort: 80 }]
