name: cors-* annotations do nothing without enable-cors
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/cors.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/cors-allow-origin: https://app.example.com
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request:
      url: http://shop.example.com/
      method: OPTIONS
      headers: { origin: https://app.example.com, access-control-request-method: PUT }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: null } }
