gateway: apisix
external: [ Service/default/web ]
faulty:
  - &a1
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: basic-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { basicAuth: { value: { username: ann, password: two words } } }
fixed:
  - *a1
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { basicAuth: { value: { username: ann, password: two-words } } }
