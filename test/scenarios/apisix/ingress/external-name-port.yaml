name: an ExternalName Service that lists no port is reached on 80
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: v1
    kind: Service
    metadata: { name: alias }
    spec: { type: ExternalName, externalName: origin.example.com }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: alias, port: { number: 8443 } } } }]
backends: {}
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { backend: origin.example.com, port: 80 }
