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
  - &apisix-consumer
    apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { secretRef: { name: ann } } } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: ann }
    stringData: { apikey: test-only }
fixed:
  - *apisix-route
  - *apisix-consumer
  - apiVersion: v1
    kind: Secret
    metadata: { name: ann }
    stringData: { key: test-only }
