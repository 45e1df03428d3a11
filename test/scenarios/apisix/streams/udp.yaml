name: a UDP route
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
        - name: udp-1
          protocol: UDP
          match: { ingressPort: 19200 }
          backend: { serviceName: dns, servicePort: 53 }
  - apiVersion: v1
    kind: Service
    metadata: { name: dns }
    spec: { ports: [ { name: udp, port: 53, protocol: UDP } ] }
steps:
  - request: { url: udp://gw.example.com:19200 }
    expect: { status: 200, backend: default/dns, port: 53 }
  - request: { url: udp://gw.example.com:19201 }
    expect: { status: 0, backend: null }
