name: policies with priority 0 and with none are both dropped
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: zero }
    spec:
      targetRefs: [{ group: networking.k8s.io, kind: Ingress, name: web }]
      priority: 0
      vars: [[http_x_env, '==', test]]
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: none }
    spec: { targetRefs: [{ group: networking.k8s.io, kind: Ingress, name: web }], vars: [[http_x_env, '==', test]] }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 200 }
