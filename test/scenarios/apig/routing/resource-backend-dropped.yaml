name: a resource backend with no destination is dropped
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
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: bucket }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /files
                pathType: Prefix
                backend: { resource: { apiGroup: example.com, kind: Bucket, name: files } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/files }
    expect: { backend: default/web }
