name: 'another controller''s class can be treated as APISIX''s'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
ingressClasses: [nginx]
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: nginx
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { backend: default/web }
