name: a script adds a request header and replaces another
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: Numbers may arrive with or without ".0".
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: edit, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-source', 'gateway');
        context.setVariable('request.header.x-role', 'guest');
        context.setVariable('request.header.x-count', 3);
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: edit, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-role: admin, x-kept: same } }
    expect:
      status: 200
      backend: shop/orders
      upstream: { headers: { x-source: gateway, x-role: guest, x-kept: same, x-count: { matches: ^3(\.0)?$ } } }
