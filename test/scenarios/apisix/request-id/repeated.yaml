name: repeated ids all come back
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/request-id.lua }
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
            - name: request-id
backends:
  default/web: {}
steps:
  - request: { url: http://api.example.com/, headers: { x-request-id: [ a, b ] } }
    expect: { headers: { x-request-id: "a,b" } }
