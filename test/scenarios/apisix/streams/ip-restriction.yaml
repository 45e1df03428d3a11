name: ip-restriction on a TCP route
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
          plugins: [ { name: ip-restriction, config: { whitelist: [ 127.0.1.0/24 ] } } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: db }
    spec: { ports: [ { name: tcp, port: 5432 } ] }
steps:
  - request: { url: tcp://gw.example.com:19100, clientIp: 127.0.1.9 }
    expect: { status: 200, backend: default/db }
  - request: { url: tcp://gw.example.com:19100, clientIp: 127.0.2.9 }
    expect: { status: 0, backend: null }
