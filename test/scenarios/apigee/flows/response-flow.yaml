name: a RESPONSE flow edits the response, with supportedEvents left out
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: served, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-served', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: served, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect:
      status: 200
      backend: shop/orders
      headers: { x-served: 'yes' }
      upstream: { headers: { x-served: null } }
