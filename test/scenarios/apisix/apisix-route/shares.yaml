name: 'a missing backend is dropped, and one without pods keeps its share'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: {}, default/next: { down: true } }
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends:
            - { serviceName: absent, servicePort: 80 }
            - { serviceName: next, servicePort: 80 }
            - { serviceName: web, servicePort: 80 }
steps:
  - request: { url: 'http://shop.example.com/' }
    repeat: 10
    expect: { statusCounts: { '200': 5, '503': 5 } }
