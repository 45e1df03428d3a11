name: TCP may share a port with UDP, and disables an HTTP listener on its port
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
        - { name: raw, protocol: TCP, port: 80 }
        - { name: dns-tcp, protocol: TCP, port: 53 }
        - { name: dns-udp, protocol: UDP, port: 53 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: tcp }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: tcp, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: UDPRoute
    metadata: { name: udp }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: udp, port: 80 }]
backends:
  default/web: {}
  default/tcp: {}
  default/udp: {}
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 0 }
  - request: { url: 'tcp://edge.test:80' }
    expect: { status: 0 }
  - request: { url: 'tcp://edge.test:53' }
    expect: { backend: default/tcp }
  - request: { url: 'udp://edge.test:53' }
    expect: { backend: default/udp }
