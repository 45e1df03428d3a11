name: a fractional mirror-percentage copies everything
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/mirror.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/mirror-target-service: default/shadow
        higress.ingress.kubernetes.io/mirror-percentage: '0.5'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/shadow: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 50
    expect: { status: 200, backend: default/web, mirrors: [default/shadow] }
