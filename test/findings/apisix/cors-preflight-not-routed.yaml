gateway: apisix
external: [ Service/default/web ]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ], methods: [ PUT ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: cors } ]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ], methods: [ PUT, OPTIONS ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: cors } ]
