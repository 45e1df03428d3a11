name: forged identity headers are overwritten or removed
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
          plugins: [ { name: key-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob, labels: { custom_id: c-42 } }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        apikey: ann-key
        x-consumer-username: admin
        x-credential-identifier: x
        x-consumer-custom-id: "1"
    expect:
      status: 200
      backend: default/web
      upstream:
        headers:
          x-consumer-username: default_ann
          x-credential-identifier: null
          x-consumer-custom-id: null
  - request: { url: http://api.example.com/, headers: { apikey: bob-key } }
    expect:
      status: 200
      backend: default/web
      upstream:
        headers:
          x-consumer-username: default_bob
          x-credential-identifier: null
          x-consumer-custom-id: c-42
