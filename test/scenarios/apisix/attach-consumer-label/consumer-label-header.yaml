name: attach-consumer-label forwards labels and drops forged ones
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
            - { name: key-auth }
            - { name: attach-consumer-label, config: { headers: { X-Team: $team } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann, labels: { team: blue } }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-team: blue } } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-team: null } } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key, x-team: forged } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-team: null } } }
