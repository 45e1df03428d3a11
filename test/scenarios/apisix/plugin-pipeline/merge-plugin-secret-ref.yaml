name: Secret keys override plugin configuration, with dots for nesting
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: proxy-rewrite
              secretRef: backend-token
              config: { host: plain.test, headers: { set: { X-Kept: "1" } } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: backend-token }
    data: { host: c2VjcmV0LnRlc3Q=, headers.set.X-Token: dDBrZW4= }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      upstream: { host: secret.test, headers: { x-token: t0ken, x-kept: "1" } }
