name: a response step can depend on the status
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/conditions-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: created, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-created', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: above, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-above', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: RESPONSE
          flows:
            - name: postflow
              policies:
                - group: apim.googleapis.com
                  kind: Javascript
                  name: created
                  namespace: apim
                  condition: response.status.code = 201
                - group: apim.googleapis.com
                  kind: Javascript
                  name: above
                  namespace: apim
                  condition: response.status.code > 201
backends: { shop/orders: { responses: [ { status: 200 }, { status: 201 }, { status: 202 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, headers: { x-created: null, x-above: null } }
  - request: { url: http://api.example.com/ }
    expect: { status: 201, headers: { x-created: 'yes', x-above: null } }
  - request: { url: http://api.example.com/ }
    expect: { status: 202, headers: { x-created: null, x-above: 'yes' } }
