name: a backend port by name and by number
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
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: admin } ]
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 8080 } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [ { name: http, port: 8080, targetPort: 3000 }, { name: admin, port: 9090 } ] }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, port: 9090 }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web, port: 8080 }
