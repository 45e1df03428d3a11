name: a script reads the method, path and query; an unset variable is null
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/variables-reference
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
      source: >
        var v = function (name) { return context.getVariable(name); };

        context.setVariable('request.header.x-line', v('request.verb') + ' ' + v('request.path') + ' ' +
        v('request.queryparam.id'));

        context.setVariable('request.header.x-uri', v('request.uri'));

        context.setVariable('request.header.x-unset', String(v('request.header.x-nothing') === null));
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
  - request: { url: http://api.example.com/orders/7?id=42&force=1, method: DELETE }
    expect:
      status: 200
      backend: shop/orders
      upstream: { headers: { x-line: DELETE /orders/7 42, x-uri: /orders/7?id=42&force=1, x-unset: 'true' } }
