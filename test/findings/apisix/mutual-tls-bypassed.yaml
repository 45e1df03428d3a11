gateway: apisix
external: [Service/web, Secret/shop-tls, Secret/clients]
faulty:
  - &apisix-tls
    apiVersion: apisix.apache.org/v2
    kind: ApisixTls
    metadata: { name: shop }
    spec:
      ingressClassName: apisix
      hosts: [shop.example.com]
      secret: { name: shop-tls, namespace: default }
      client: { caSecret: { name: clients, namespace: default } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
fixed:
  - *apisix-tls
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: redirect, config: { http_to_https: true } }]
