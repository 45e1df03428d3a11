name: a combination of variables does not hash
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/loadbalance.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/upstream-hash-by: '$host$request_uri'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: web-0 }, { name: web-1 }, { name: web-2 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 90
    expect: { status: 200, backend: default/web, distinctPods: 3 }
