name: there is one copy however many attempts, and none when the gateway answers
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/mirror.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/mirror-target-service: shadow:http
        higress.ingress.kubernetes.io/blacklist-source-range: 192.0.2.1
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ status: 503 }] }, default/shadow: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { attempts: 3, mirrors: [default/shadow] }
  - request: { url: http://shop.example.com/, clientIp: 192.0.2.1 }
    expect: { status: 403, mirrors: [] }
