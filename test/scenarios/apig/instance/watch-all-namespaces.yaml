name: an empty watchNamespace means every namespace
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec: { name: apig-ingress, ingress: { local: { ingressClass: apig, watchNamespace: '' } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, namespace: shop }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /web, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: blog, namespace: blog }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /blog, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }]
backends: { shop/web: {}, blog/blog: {} }
steps:
  - request: { url: http://shop.example.com/web }
    expect: { status: 200, backend: shop/web }
  - request: { url: http://shop.example.com/blog }
    expect: { status: 200, backend: blog/blog }
