name: 'APISIX refuses one rule, and serves the others'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - { name: good, match: { paths: [/good] }, backends: [{ serviceName: web, servicePort: 80 }] }
        - name: all
          match: { paths: [/bad] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: limit-count, config: { count: 1 } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/good' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/bad' }
    expect: { status: 404 }
