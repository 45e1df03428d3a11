name: auth-map in another namespace, with a realm
source:
  basis: source-read
  ref: higress v1.4.2 pkg/ingress/kube/annotations/auth.go; higress plugins/wasm-cpp/extensions/basic_auth/plugin.cc
  note: Open-source Higress dropped these annotations in 2.0; Alibaba's documentation still lists them for APIG.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/auth-type: basic
        nginx.ingress.kubernetes.io/auth-secret: platform/staff
        nginx.ingress.kubernetes.io/auth-secret-type: auth-map
        nginx.ingress.kubernetes.io/auth-realm: Staff
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: staff, namespace: platform }
    type: Opaque
    data: { alice: e1NIQX10aVk3c1VoWUtVd0k1TDM4NjZrRFkrRU5jclE9 }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 401, backend: null, headers: { www-authenticate: { matches: '^Basic realm="?Staff"?$' } } }
  - request: { url: http://shop.example.com/, headers: { authorization: Basic YWxpY2U6d29uZGVybGFuZA== } }
    expect: { status: 200, backend: default/web }
