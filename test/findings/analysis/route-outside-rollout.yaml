gateway: gateway-api
external: [Service/default/*]
_routes: &routes
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec: { gatewayClassName: any, listeners: [{ name: http, protocol: HTTP, port: 80 }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules: [{ backendRefs: [{ name: stable, port: 80, weight: 100 }, { name: canary, port: 80, weight: 0 }] }]
_rollout: &rollout { apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: { name: web } }
faulty:
  - *routes
  - <<: *rollout
    spec:
      strategy:
        canary:
          canaryService: canary
          trafficRouting: { plugins: { argoproj-labs/gatewayAPI: { httpRoute: old } } }
fixed:
  - *routes
  - <<: *rollout
    spec:
      strategy:
        canary:
          canaryService: canary
          trafficRouting: { plugins: { argoproj-labs/gatewayAPI: { httpRoutes: [{ name: old }, { name: web }] } } }
