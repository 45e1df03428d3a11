name: a ws appProtocol on the Service port enables websocket
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: chat
          match: { paths: [ /auto ] }
          backends: [ { serviceName: chat, servicePort: 80 } ]
        - name: chat-2
          match: { paths: [ /off ] }
          backends: [ { serviceName: chat, servicePort: 80 } ]
          websocket: false
  - apiVersion: v1
    kind: Service
    metadata: { name: chat }
    spec: { ports: [ { name: ws, port: 80, appProtocol: kubernetes.io/ws } ] }
steps:
  - request: { url: http://api.example.com/auto, headers: { upgrade: websocket, connection: Upgrade } }
    expect: { status: 200, backend: default/chat, upstream: { headers: { upgrade: websocket } } }
  - request: { url: http://api.example.com/off, headers: { upgrade: websocket, connection: Upgrade } }
    expect: { status: 200, backend: default/chat, upstream: { headers: { upgrade: null } } }
