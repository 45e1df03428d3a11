name: only the last alternative of a pattern is open-ended
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { nginx.ingress.kubernetes.io/use-regex: 'true' } }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /a|/b
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 200 }
  - request: { url: http://shop.example.com/ax }
    expect: { status: 404 }
  - request: { url: http://shop.example.com/bx }
    expect: { status: 200 }
