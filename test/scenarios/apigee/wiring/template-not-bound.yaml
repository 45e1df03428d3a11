name: a template with no ApigeeGatewayPolicy does nothing
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: seen, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-seen', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: seen, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-seen: null } } }
