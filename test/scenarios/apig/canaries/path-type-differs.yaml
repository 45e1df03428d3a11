name: a canary with another path type does not attach
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /cart, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '100'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /cart, pathType: Exact, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/cart }
    repeat: 20
    expect: { status: 200, backend: default/web }
