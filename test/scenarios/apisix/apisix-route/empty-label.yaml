name: an empty label value loses the route
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web, labels: { team: '' } }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 404 }
