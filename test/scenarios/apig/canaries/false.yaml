name: with canary false the Ingress is an ordinary duplicate
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/canary.go; higress pkg/ingress/kube/ingressv1/controller.go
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
      name: web-canary
      creationTimestamp: '2029-06-02T00:00:00Z'
      annotations:
        nginx.ingress.kubernetes.io/canary: 'false'
        nginx.ingress.kubernetes.io/canary-weight: '100'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 20
    expect: { status: 200, backend: default/web }
