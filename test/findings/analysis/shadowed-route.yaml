gateway: apisix
external: [Service/*]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: shop }
    spec:
      ingressClassName: apisix
      http:
        - &stable
          name: stable
          priority: 1
          match: { paths: [/*] }
          backends: [{ serviceName: web, servicePort: 80 }]
        - &beta
          name: beta
          match: { paths: [/*], exprs: [{ subject: { scope: Header, name: x-beta }, op: Equal, value: always }] }
          backends: [{ serviceName: beta, servicePort: 80 }]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: shop }
    spec: { ingressClassName: apisix, http: [*stable, { <<: *beta, priority: 2 }] }
