gateway: apisix
external: [Service/web, Service/next]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }, { serviceName: next, servicePort: 80 }]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends:
            - { serviceName: web, servicePort: 80, weight: 90 }
            - { serviceName: next, servicePort: 80, weight: 10 }
