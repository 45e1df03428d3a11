gateway: apisix
external: [Service/web]
faulty:
  - &apisix-route
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
  - &apisix-global-rule
    apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: first }
    spec: { ingressClassName: apisix, plugins: [{ name: request-id, config: { header_name: X-Id } }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: second }
    spec: { ingressClassName: apisix, plugins: [{ name: request-id, config: { header_name: X-Trace } }] }
fixed:
  - *apisix-route
  - *apisix-global-rule
