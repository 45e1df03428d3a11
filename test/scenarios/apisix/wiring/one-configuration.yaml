name: a Consumer of a Gateway is valid on an Ingress of the same GatewayProxy
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: apisix.apache.org/v1alpha1
    kind: Consumer
    metadata: { name: ann }
    spec: { gatewayRef: { name: edge }, credentials: [{ type: key-auth, name: main, config: { key: k1 } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { k8s.apisix.apache.org/auth-type: keyAuth } }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 401 }
  - request: { url: 'http://shop.example.com/', headers: { apikey: k1 } }
    expect: { upstream: { headers: { x-consumer-username: default_ann } } }
