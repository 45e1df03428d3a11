gateway: apisix
external: [Service/web]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          timeout: { read: '500ms' }
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          timeout: { read: '1s' }
