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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: a } } }
      plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
fixed:
  - *a1
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { keyAuth: { value: { key: a } } }
      plugins:
        - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429, key: consumer_name } }
