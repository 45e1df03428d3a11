name: the same path under different kinds is no conflict
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: exact }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Exact, backend: { service: { name: exact, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: prefix }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /a/, pathType: Prefix, backend: { service: { name: prefix, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: regex, annotations: { nginx.ingress.kubernetes.io/use-regex: 'true' } }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /a, pathType: Prefix, backend: { service: { name: regex, port: { number: 80 } } } }]
backends: { default/exact: {}, default/prefix: {}, default/regex: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { backend: default/exact }
  - request: { url: http://shop.example.com/a/ }
    expect: { backend: default/prefix }
  - request: { url: http://shop.example.com/ab }
    expect: { backend: default/regex }
