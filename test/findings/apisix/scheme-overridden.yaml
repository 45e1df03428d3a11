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
  - &service
    apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [{ port: 80, appProtocol: https }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { retries: 1 }
fixed:
  - *apisix-route
  - *service
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { retries: 1, scheme: https }
