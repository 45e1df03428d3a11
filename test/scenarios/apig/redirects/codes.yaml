name: permanent-redirect-code outside 300 to 308 means 301
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/redirect.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        nginx.ingress.kubernetes.io/permanent-redirect: https://new.example.com/
        nginx.ingress.kubernetes.io/permanent-redirect-code: '307'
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
        nginx.ingress.kubernetes.io/permanent-redirect: https://new.example.com/
        nginx.ingress.kubernetes.io/permanent-redirect-code: '303'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: c
      annotations:
        nginx.ingress.kubernetes.io/permanent-redirect: https://new.example.com/
        nginx.ingress.kubernetes.io/permanent-redirect-code: '200'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /c, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 307, backend: null }
  - request: { url: http://shop.example.com/b }
    expect: { status: 303, backend: null }
  - request: { url: http://shop.example.com/c }
    expect: { status: 301, backend: null, headers: { location: https://new.example.com/ } }
