name: StartsWith tests a prefix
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
    metadata: { name: hit, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-hit', 'yes');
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
                  name: hit
                  namespace: apim
                  condition: request.header.user-agent StartsWith "bot"
steps:
  - request: { url: http://api.example.com/, headers: { user-agent: bot/2 } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-hit: 'yes' } } }
  - request: { url: http://api.example.com/, headers: { user-agent: robot/2 } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-hit: null } } }
