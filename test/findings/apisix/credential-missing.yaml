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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: {} } }
fixed:
  - *apisix-route
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: test-only } } } }
