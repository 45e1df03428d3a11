gateway: apisix
external: [Service/web]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec: { http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }] }
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
