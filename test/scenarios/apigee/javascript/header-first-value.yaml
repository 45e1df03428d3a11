name: a header variable holds only the first comma-separated value
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/variables-reference
  note: From a summary of the page.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: read, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-first', context.getVariable('request.header.x-tags'));
        context.setVariable('request.header.x-second', context.getVariable('request.header.x-tags.2'));
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: read, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-tags: 'red,green,blue' } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-first: red, x-second: green } } }
