name: hash by $request_uri and by $host
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        nginx.ingress.kubernetes.io/upstream-hash-by: '$request_uri'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        nginx.ingress.kubernetes.io/upstream-hash-by: '$host'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: b, port: { number: 80 } } } }] }
backends:
  default/a: { pods: [{ name: a-0 }, { name: a-1 }, { name: a-2 }] }
  default/b: { pods: [{ name: b-0 }, { name: b-1 }, { name: b-2 }] }
steps:
  - request: { url: 'http://shop.example.com/a/1?x=1' }
    repeat: 30
    expect: { status: 200, backend: default/a, distinctPods: 1 }
  - request: { url: http://shop.example.com/b }
    repeat: 30
    expect: { status: 200, backend: default/b, distinctPods: 1 }
