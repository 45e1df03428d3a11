name: on port 443 the Host picks the table, among the hosts with TLS
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: blog }
    spec:
      ingressClassName: apig
      tls: [{ hosts: [blog.example.com], secretName: blog }]
      rules:
        - host: blog.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: plain }
    spec:
      ingressClassName: apig
      rules:
        - host: plain.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: plain, port: { number: 80 } } } }] }
backends: { default/web: {}, default/blog: {}, default/plain: {} }
steps:
  - request: { url: https://shop.example.com/, headers: { host: blog.example.com } }
    expect: { backend: default/blog }
  - request: { url: https://shop.example.com/, headers: { host: plain.example.com } }
    expect: { status: 404 }
