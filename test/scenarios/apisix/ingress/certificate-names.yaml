name: 'a tls entry without hosts serves the certificate''s names, and redirects nothing'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_shop-tls.yaml'
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
      tls: [{ secretName: shop-tls }]
backends: { default/web: {} }
steps:
  - request: { url: 'https://shop.example.com/' }
    expect: { status: 200 }
  - request: { url: 'https://blog.example.com/' }
    expect: { status: 0 }
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 200 }
