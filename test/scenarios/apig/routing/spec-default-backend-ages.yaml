name: a host keeps its oldest spec.defaultBackend, and other hosts get the newest
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a, creationTimestamp: 2029-01-01T00:00:00Z }
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: old, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b, creationTimestamp: 2029-01-02T00:00:00Z }
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: new, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: b, port: { number: 80 } } } }] }
backends: { default/old: {}, default/a: {}, default/new: {}, default/b: {} }
steps:
  - request: { url: http://shop.example.com/x }
    expect: { backend: default/old }
  - request: { url: http://other.example.com/x }
    expect: { backend: default/new }
