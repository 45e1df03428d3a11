name: bad entries are skipped, and a list of only bad entries admits everyone
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/ip_access_control.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/mseingress/rbac.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: office, 10.0.0.0/8
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8;192.168.0.0/16'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a, clientIp: '10.0.0.1' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/a, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/b, clientIp: '203.0.113.5' }
    expect: { status: 200, backend: default/web }
