name: TCP routes are chosen by port
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the gateway was listening on these ports; 0 stands for a connection that was closed without reaching a backend
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: l4 }
    spec:
      ingressClassName: apisix
      stream:
        - name: tcp-1
          protocol: TCP
          match: { ingressPort: 19100 }
          backend: { serviceName: db, servicePort: 5432 }
        - name: tcp-2
          protocol: TCP
          match: { ingressPort: 19101 }
          backend: { serviceName: cache, servicePort: 6379 }
  - apiVersion: v1
    kind: Service
    metadata: { name: db }
    spec: { ports: [ { name: tcp, port: 5432 } ] }
  - apiVersion: v1
    kind: Service
    metadata: { name: cache }
    spec: { ports: [ { name: tcp, port: 6379 } ] }
steps:
  - request: { url: tcp://gw.example.com:19100 }
    expect: { status: 200, backend: default/db, port: 5432 }
  - request: { url: tcp://gw.example.com:19101 }
    expect: { status: 200, backend: default/cache, port: 6379 }
  - request: { url: tcp://gw.example.com:19102 }
    expect: { status: 0, backend: null }
