name: cookie affinity outranks upstream-hash-by, and any value of the cookie is a key
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/loadbalance.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/affinity: other
        nginx.ingress.kubernetes.io/upstream-hash-by: $host
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: a }, { name: b }, { name: c }] } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 60
    expect: { distinctPods: 3 }
  - request: { url: http://shop.example.com/, headers: { cookie: INGRESSCOOKIE=mine } }
    repeat: 20
    expect: { distinctPods: 1, headers: { set-cookie: null } }
