name: the newest app-root answers before the HTTPS redirect and the allow list
source: { basis: source-read, ref: higress pkg/ingress/config/ingress_config.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      creationTimestamp: 2029-01-01T00:00:00Z
      annotations:
        nginx.ingress.kubernetes.io/app-root: /old
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
        nginx.ingress.kubernetes.io/whitelist-source-range: 10.0.0.0/8
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: docs
      creationTimestamp: 2029-01-02T00:00:00Z
      annotations:
        nginx.ingress.kubernetes.io/app-root: /docs
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /docs, pathType: Prefix, backend: { service: { name: docs, port: { number: 80 } } } }]
backends: { default/web: {}, default/docs: {} }
steps:
  - request: { url: http://shop.example.com/?a=1 }
    expect: { status: 302, headers: { location: http://shop.example.com/docs?a=1 } }
  - request: { url: http://shop.example.com/x }
    expect: { status: 403 }
