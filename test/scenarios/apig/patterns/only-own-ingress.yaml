name: use-regex does not spread to other Ingresses of the host
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a-regex
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /v[0-9]
                pathType: ImplementationSpecific
                backend: { service: { name: versioned, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b-plain }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /docs, pathType: Prefix, backend: { service: { name: docs, port: { number: 80 } } } }]
backends: { default/versioned: {}, default/docs: {} }
steps:
  - request: { url: http://shop.example.com/docs/x }
    expect: { status: 200, backend: default/docs }
  - request: { url: http://shop.example.com/docsx }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/DOCS }
    expect: { status: 404, backend: null }
