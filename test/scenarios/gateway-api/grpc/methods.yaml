name: the longest service wins, then the longest method
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GRPCRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ method: { method: Get } }]
          backendRefs: [{ name: method, port: 80 }]
        - matches: [{ method: { service: shop.Cart } }]
          backendRefs: [{ name: service, port: 80 }]
        - matches: [{ method: { service: shop.Cart, method: Add } }]
          backendRefs: [{ name: both, port: 80 }]
        - matches: [{ method: { service: shop.Gone } }]
          backendRefs: [{ name: absent, port: 80 }]
backends:
  default/method: {}
  default/service: {}
  default/both: {}
steps:
  - request:
      url: 'http://shop.example.com/shop.Cart/Add'
      method: POST
      headers: { content-type: application/grpc }
    expect: { backend: default/both }
  - request:
      url: 'http://shop.example.com/shop.Cart/Get'
      method: POST
      headers: { content-type: application/grpc }
    expect: { backend: default/service }
  - request:
      url: 'http://shop.example.com/shop.User/Get'
      method: POST
      headers: { content-type: application/grpc }
    expect: { backend: default/method }
  - request:
      url: 'http://shop.example.com/shop.Carts/Add'
      method: POST
      headers: { content-type: application/grpc }
    expect: { status: 404 }
  - request:
      url: 'http://shop.example.com/shop.Gone/Add'
      method: POST
      headers: { content-type: application/grpc }
    expect: { status: 503 }
