name: a missing Service or port leaves the rule in place, answering 503
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: missing
          match: { paths: [ /gone ] }
          backends: [ { serviceName: missing, servicePort: 80 } ]
        - name: web
          match: { paths: [ /port ] }
          backends: [ { serviceName: web, servicePort: 81 } ]
        - name: web-2
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [ { name: http, port: 80 } ] }
steps:
  - request: { url: http://api.example.com/gone }
    expect: { status: 503, backend: null, attempts: 0 }
  - request: { url: http://api.example.com/port }
    expect: { status: 503, backend: null, attempts: 0 }
  - request: { url: http://api.example.com/fine }
    expect: { status: 200, backend: default/web, attempts: 1 }
