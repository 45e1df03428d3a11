gateway: apisix
external: [ Service/default/web ]
faulty:
  - &a1
    apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: a } } } }
  - &a2
    apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob, namespace: other }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: b } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth } ]
fixed:
  - *a1
  - *a2
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: key-auth }
            - { name: consumer-restriction, config: { whitelist: [ default_ann ] } }
