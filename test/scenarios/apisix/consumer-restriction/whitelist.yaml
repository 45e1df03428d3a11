name: consumers are named namespace_name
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
          match: { paths: [ /full ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: key-auth }
            - { name: consumer-restriction, config: { whitelist: [ default_ann ] } }
        - name: web-2
          match: { paths: [ /short ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth }, { name: consumer-restriction, config: { whitelist: [ ann ] } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/full, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/full, headers: { apikey: bob-key } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"The consumer_name is forbidden."}' } }
  - request: { url: http://api.example.com/short, headers: { apikey: ann-key } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"The consumer_name is forbidden."}' } }
