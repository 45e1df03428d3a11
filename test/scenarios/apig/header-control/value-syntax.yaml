name: values may hold spaces and quotes; a line with no value is skipped
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/header_control.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/response-header-control-update: |
          strict-transport-security max-age=31536000; includeSubDomains
          x-lonely

            x-quoted   "a b"
          x-twice one
          x-twice two
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers:
        strict-transport-security: max-age=31536000; includeSubDomains
        x-lonely: null
        x-quoted: a b
        x-twice: two
