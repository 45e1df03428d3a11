name: session-cookie-name alone turns affinity on
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/loadbalance.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/session-cookie-name: route
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: web-0 }, { name: web-1 }, { name: web-2 }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, headers: { set-cookie: { matches: '^route=' } } }
