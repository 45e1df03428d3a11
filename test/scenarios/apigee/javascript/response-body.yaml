name: with body events a script rewrites the response body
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
    metadata: { name: redact, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        var order = JSON.parse(context.getVariable('response.content'));
        delete order.cost;
        context.setVariable('response.content', JSON.stringify(order));
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: redact, namespace: apim } ]
backends:
  shop/orders:
    responses: [ { status: 200, headers: { content-type: application/json }, body: '{"id":"7","cost":"3"}' } ]
steps:
  - request: { url: http://api.example.com/orders/7 }
    expect: { status: 200, backend: shop/orders, body: '{"id":"7"}' }
