name: get copies an initial entry into a response header, every time
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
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
      expiryTimeInSecs: 300
      initialEntries: [ { keys: [ region ], values: [ eu ] }, { keys: [ tier ], values: [ gold ] } ]
      get: [ { assignTo: response.header.x-region, keys: [ { value: region } ] } ]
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
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: KVM, name: settings, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    repeat: 2
    expect: { status: 200, backend: shop/orders, headers: { x-region: eu } }
