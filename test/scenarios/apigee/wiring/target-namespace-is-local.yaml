name: a targetRef without a namespace misses a Gateway in another namespace
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: apim }
    spec:
      location: global
      failOpen: false
      timeout: 1000ms
      defaultSecurityEnabled: true
      targetRef: { kind: Gateway, name: public }
steps: [ { request: { url: http://api.example.com/orders }, expect: { status: 200, backend: shop/orders } } ]
