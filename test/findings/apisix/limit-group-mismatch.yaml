gateway: apisix
external: [ Service/default/web ]
faulty:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: a
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429, group: g } }
        - name: b
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: limit-count, config: { count: 3, time_window: 60, rejected_code: 429, group: g } }
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: a
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429, group: g } }
        - name: b
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429, group: g } }
