name: a variable lasts into the response flow, but not into the next request
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/javascript-object-model
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: keep, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('kept.value', context.getVariable('request.header.x-trace'));
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: show, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-trace', context.getVariable('kept.value') || 'none');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies:
                - group: apim.googleapis.com
                  kind: Javascript
                  name: keep
                  namespace: apim
                  condition: request.header.x-trace != null
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: show, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-trace: t-1 } }
    expect: { status: 200, backend: shop/orders, headers: { x-trace: t-1 } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, headers: { x-trace: none } }
