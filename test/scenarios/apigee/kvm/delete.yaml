name: a deleted entry is gone for later requests
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: Google's sample shows get running before delete. That an absent key sets nothing is recalled. The wait outlasts
    the read cache.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: once, namespace: apim }
    spec:
      scope: environment
      expiryTimeInSecs: 10
      initialEntries: [ { keys: [ voucher ], values: [ v-1 ] } ]
      get: [ { assignTo: request.header.x-voucher, keys: [ { value: voucher } ] } ]
      delete: [ { keys: [ { value: voucher } ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ KVM ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: KVM, name: once, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-voucher: v-1 } } }
  - { advanceMs: 30000 }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-voucher: null } } }
