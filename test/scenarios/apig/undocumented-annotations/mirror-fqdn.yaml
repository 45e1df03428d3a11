name: mirror-target-fqdn outranks mirror-target-service
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.io/mirror-target-fqdn: shadow.dns
        higress.ingress.kubernetes.io/mirror-target-service: web
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com }
    expect: { mirrors: [shadow.dns] }
