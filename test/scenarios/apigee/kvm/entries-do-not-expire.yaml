name: expiryTimeInSecs does not remove an entry
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: settings, namespace: apim }
    spec:
      scope: environment
      expiryTimeInSecs: 10
      initialEntries: [ { keys: [ region ], values: [ eu ] } ]
      get: [ { assignTo: request.header.x-region, keys: [ { value: region } ] } ]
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
              policies: [ { group: apim.googleapis.com, kind: KVM, name: settings, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-region: eu } } }
  - { advanceMs: 60000 }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-region: eu } } }
