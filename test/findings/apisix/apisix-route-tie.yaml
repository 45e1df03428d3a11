gateway: apisix
external: [ Service/default/web ]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: beta
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-env }, op: Equal, value: beta } ]
          backends: [ { serviceName: web, servicePort: 80 } ]
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: beta
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-env }, op: Equal, value: beta } ]
          backends: [ { serviceName: web, servicePort: 80 } ]
          priority: 1
        - name: alpha
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-env }, op: Equal, value: alpha } ]
          backends: [ { serviceName: web, servicePort: 80 } ]
          priority: 1
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
