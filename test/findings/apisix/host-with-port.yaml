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
          match: { paths: [ /* ], hosts: [ api.example.com:8080 ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ], hosts: [ api.example.com ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
