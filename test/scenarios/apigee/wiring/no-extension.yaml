name: a Gateway with no extension policy asks for no key
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-before-you-begin
gateway: apigee
manifests: [ ../_shared/orders.yaml ]
steps:
  - request: { url: http://api.example.com/orders?page=2 }
    expect:
      status: 200
      backend: shop/orders
      port: 80
      upstream: { path: /orders?page=2, host: api.example.com }
