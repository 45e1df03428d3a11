name: upstream-retries 0 leaves retries on
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: { pods: [{ name: dead, refuse: true }, { name: live }] } }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { k8s.apisix.apache.org/upstream-retries: '0' } }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
steps:
  - request: { url: 'http://shop.example.com/' }
    repeat: 4
    expect: { status: 200 }
