name: APISIX refuses an allow-list together with a block-list
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        k8s.apisix.apache.org/allowlist-source-range: '127.0.0.0/8'
        k8s.apisix.apache.org/blocklist-source-range: '127.0.0.2'
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 404 }
