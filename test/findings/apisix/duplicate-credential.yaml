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
          plugins: [ { name: key-auth } ]
  - &a2
    apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: a } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: a } } } }
fixed:
  - *a1
  - *a2
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: b } } } }
