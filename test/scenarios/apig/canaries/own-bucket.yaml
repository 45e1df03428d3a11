name: a conditional canary has a bucket of its own, and a weighted one shares its base's
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/route-limit-rpm: '2'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: next
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-v
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: half
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '50'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: half, port: { number: 80 } } } }] }
backends: { default/web: {}, default/next: {}, default/half: {} }
steps:
  - request: { url: http://shop.example.com }
    repeat: 4
    expect: { statuses: [200, 200, 429, 429] }
  - request: { url: http://shop.example.com, headers: { x-v: always } }
    repeat: 3
    expect: { statuses: [200, 200, 429] }
