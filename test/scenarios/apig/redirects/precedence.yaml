name: temporal beats permanent, which beats the HTTPS redirect
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/redirect.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        nginx.ingress.kubernetes.io/temporal-redirect: https://t.example.com/
        nginx.ingress.kubernetes.io/permanent-redirect: https://p.example.com/
        nginx.ingress.kubernetes.io/permanent-redirect-code: '308'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        nginx.ingress.kubernetes.io/permanent-redirect: http://p.example.com/
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 302, backend: null, headers: { location: https://t.example.com/ } }
  - request: { url: http://shop.example.com/b }
    expect: { status: 301, backend: null, headers: { location: http://p.example.com/ } }
