gateway: apisix
external: [ Service/default/web ]
faulty:
  - &a1
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [ { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } } ]
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: beta }
    spec:
      targetRefs: [ { group: networking.k8s.io, kind: Ingress, name: app } ]
      vars: [ [ http_x_env, =, beta ] ]
fixed:
  - *a1
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: beta }
    spec:
      targetRefs: [ { group: networking.k8s.io, kind: Ingress, name: app } ]
      vars: [ [ http_x_env, ==, beta ] ]
