name: upstream TLS, pool and warm-up settings leave one request unchanged
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/backend-protocol: HTTPS
        nginx.ingress.kubernetes.io/proxy-ssl-secret: default/gateway-client
        nginx.ingress.kubernetes.io/proxy-ssl-name: web.internal.example.com
        nginx.ingress.kubernetes.io/proxy-ssl-server-name: 'on'
        higress.ingress.kubernetes.io/warmup: '30'
        higress.ingress.kubernetes.io/connection-policy-tcp-max-connection: '100'
        higress.ingress.kubernetes.io/connection-policy-tcp-max-connection-per-endpoint: '10'
        higress.ingress.kubernetes.io/connection-policy-http-max-request-per-connection: '1000'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 443 } } } }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { selector: { app: web }, ports: [{ name: https, port: 443 }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: gateway-client }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJhekNDQVJDZ0F3SUJBZ0lVWTluNGtVN1U0QmRlbjFLM3RnYWhxRkpvZEdjd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93SGpFY01Cb0dBMVVFQXd3VFoyRjBaWGRoZVM1bGVHRnRjR3hsTG1OdmJUQlpNQk1HCkJ5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUG5aU1hPS2htd0ZtQzYvS0xIWTluSUlwOFFiaGVZTDJSZ3kKd283cEc4eXUyZDZ4UkRnMGhsWHVlK3p1MmxReUg2OW8yV0VGRUNtTFhxMTFDS1pFdW55ak1EQXVNQXdHQTFVZApFd0VCL3dRQ01BQXdIZ1lEVlIwUkJCY3dGWUlUWjJGMFpYZGhlUzVsZUdGdGNHeGxMbU52YlRBS0JnZ3Foa2pPClBRUURBZ05KQURCR0FpRUE5T1JheEZpcXNlV3hNOE1VMHRLQldUek1sYUFPV3JwY050M0cwWTd5ZzBNQ0lRRHYKYXFvaEIyTHI1QXRwczVxM0JNSkZwZTk2VS9JQ2kwazh3RWlJOUI0L1NBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
steps:
  - request: { url: http://shop.example.com/a }
    repeat: 3
    expect: { status: 200, backend: default/web, port: 443, upstream: { path: /a, host: shop.example.com } }
