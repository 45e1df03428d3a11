name: even a Prefix / with conditions keeps spec.defaultBackend off its host
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      creationTimestamp: 2029-01-01T00:00:00Z
      annotations:
        higress.io/match-method: POST
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: own, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: other, creationTimestamp: 2029-01-02T00:00:00Z }
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: any, port: { number: 80 } } }
      rules:
        - host: other.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: other, port: { number: 80 } } } }] }
backends: { default/own: {}, default/web: {}, default/any: {}, default/other: {} }
steps:
  - request: { url: http://shop.example.com/, method: POST }
    expect: { backend: default/web }
  - request: { url: http://shop.example.com/ }
    expect: { backend: default/any }
