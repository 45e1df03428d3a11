name: Upgrade reaches the backend only with websocket enabled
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
          match: { paths: [ /on ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          websocket: true
        - name: web-2
          match: { paths: [ /off ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/on, headers: { upgrade: websocket, connection: Upgrade } }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { upgrade: websocket, connection: Upgrade } }
  - request: { url: http://api.example.com/off, headers: { upgrade: websocket, connection: Upgrade } }
    expect: { status: 200, backend: default/web, upstream: { headers: { upgrade: null, connection: null } } }
