name: the challenge comes before the IP list and the HTTPS redirect, and the scheme word is case-sensitive
source:
  basis: source-read
  ref: higress v1.4.2 pkg/ingress/kube/annotations/auth.go; higress plugins/wasm-cpp/extensions/basic_auth/plugin.cc
  note: Open-source Higress dropped these annotations in 2.0; Alibaba's documentation still lists them for APIG.
gateway: apig
secrets: { default/users: { auth: 'ann:{PLAIN}pw' } }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/auth-type: basic
        nginx.ingress.kubernetes.io/auth-secret: users
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
        higress.ingress.kubernetes.io/blacklist-source-range: 192.0.2.1
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: 192.0.2.1 }
    expect: { status: 401 }
  - request: { url: http://shop.example.com/, headers: { authorization: basic YW5uOnB3 } }
    expect: { status: 401 }
  - request: { url: http://shop.example.com/, headers: { authorization: Basic YW5uOnB3 } }
    expect: { status: 308 }
