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
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-env }, op: RegexMatch, value: "*beta" } ]
          backends: [ { serviceName: web, servicePort: 80 } ]
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Header, name: x-env }, op: RegexMatch, value: .*beta } ]
          backends: [ { serviceName: web, servicePort: 80 } ]
