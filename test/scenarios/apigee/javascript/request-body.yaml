name: with body events a script rewrites the request body
source:
  basis: docs
  ref: https://docs.cloud.google.com/service-extensions/docs/callouts-overview
  note: Body events are in preview; the behaviour is that of the policy in an ordinary proxy.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/rule-javascript.yaml
  - ../_shared/extension-with-bodies.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: edit, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        var order = JSON.parse(context.getVariable('request.content'));
        order.channel = 'api';
        context.setVariable('request.content', JSON.stringify(order));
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
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json }
      body: '{"sku":"a1"}'
    expect: { status: 200, backend: shop/orders, upstream: { body: '{"sku":"a1","channel":"api"}' } }
