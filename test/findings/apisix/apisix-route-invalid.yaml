gateway: apisix
external: [Service/web, Service/beta]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'], exprs: [{ subject: { scope: Header, name: x-env }, op: Equals, value: beta }] }
          backends: [{ serviceName: web, servicePort: 80 }]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'], exprs: [{ subject: { scope: Header, name: x-env }, op: Equal, value: beta }] }
          backends: [{ serviceName: web, servicePort: 80 }]
