name: filters replace once or globally, in order
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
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
            - name: response-rewrite
              config:
                filters:
                  - { regex: cat, replace: dog }
                  - { regex: "(\\d{4})-\\d{4}", replace: $1-****, scope: global }
                  - { regex: DOG, replace: wolf, options: ijo }
backends: { default/web: { responses: [ { body: cat cat 1111-2222 3333-4444 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, body: wolf cat 1111-**** 3333-**** }
