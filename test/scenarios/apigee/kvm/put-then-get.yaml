name: a value put by one request is read by the next
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: That keys and values take ref is inferred from Apigee's XML schema.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: last, namespace: apim }
    spec:
      scope: environment
      expiryTimeInSecs: 300
      initialEntries: [ { keys: [ last ], values: [ none ] } ]
      get: [ { assignTo: response.header.x-previous, keys: [ { value: last } ] } ]
      put: [ { keys: [ { value: last } ], values: [ { ref: request.header.x-name } ] } ]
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
              policies: [ { group: apim.googleapis.com, kind: KVM, name: last, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-name: a } }
    expect: { status: 200, backend: shop/orders, headers: { x-previous: none } }
  - request: { url: http://api.example.com/orders, headers: { x-name: b } }
    expect: { status: 200, backend: shop/orders, headers: { x-previous: a } }
  - request: { url: http://api.example.com/orders, headers: { x-name: c } }
    expect: { status: 200, backend: shop/orders, headers: { x-previous: b } }
