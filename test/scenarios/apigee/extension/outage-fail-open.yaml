name: in an outage failOpen lets a request with no key through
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
      targetRef: { kind: Gateway, name: public, namespace: default }
      location: global
      failOpen: true
      timeout: 1s
      defaultSecurityEnabled: true
apigee: { outage: true }
steps: [ { request: { url: http://api.example.com/orders }, expect: { status: 200, backend: shop/orders } } ]
