name: a losing duplicate takes its annotations with it, and keeps its other paths
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a-open, creationTimestamp: '2029-06-01T00:00:00Z' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /admin, pathType: Prefix, backend: { service: { name: admin, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b-locked
      creationTimestamp: '2029-06-02T00:00:00Z'
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /admin, pathType: Prefix, backend: { service: { name: admin, port: { number: 80 } } } }
              - { path: /ops, pathType: Prefix, backend: { service: { name: ops, port: { number: 80 } } } }
backends: { default/admin: {}, default/ops: {} }
steps:
  - request: { url: http://shop.example.com/admin, clientIp: '203.0.113.5' }
    expect: { status: 200, backend: default/admin }
  - request: { url: http://shop.example.com/ops, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/ops, clientIp: '10.1.1.1' }
    expect: { status: 200, backend: default/ops }
