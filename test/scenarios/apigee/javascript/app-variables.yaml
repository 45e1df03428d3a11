name: the verified key and app are visible to a script
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/verify-api-key-policy
  note: Read in the response flow, where default security has certainly run. Variable names are from a summary of the page.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/product-basic.yaml
  - ../_shared/extension-with-keys.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: who, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-app', context.getVariable('developer.app.name'));
        context.setVariable('response.header.x-client', context.getVariable('client_id'));
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: who, namespace: apim } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders, headers: { x-app: mobile, x-client: key-mobile } }
