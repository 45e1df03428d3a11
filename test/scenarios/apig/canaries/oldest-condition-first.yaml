name: when two header canaries match, the older wins
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, creationTimestamp: '2029-06-01T00:00:00Z' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a-new
      creationTimestamp: '2029-06-09T00:00:00Z'
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-a
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: newer, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: z-old
      creationTimestamp: '2029-06-02T00:00:00Z'
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-b
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: older, port: { number: 80 } } } }]
backends: { default/web: {}, default/newer: {}, default/older: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-a: always, x-b: always } }
    expect: { status: 200, backend: default/older }
  - request: { url: http://shop.example.com/, headers: { x-a: always } }
    expect: { status: 200, backend: default/newer }
