name: the default htpasswd hash is understood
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
        nginx.ingress.kubernetes.io/auth-secret: users
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: users }
    type: Opaque
    data:
      auth: YWxpY2U6e1NIQX10aVk3c1VoWUtVd0k1TDM4NjZrRFkrRU5jclE9CmJvYjokYXByMSRaeDgxa3EwYSR2TXVVTDA5US9jcGx5L2JDL0F5VkMxCg==
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { authorization: Basic Ym9iOmJ1aWxkZXI= } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, headers: { authorization: Basic Ym9iOndvbmRlcmxhbmQ= } }
    expect: { status: 401, backend: null }
