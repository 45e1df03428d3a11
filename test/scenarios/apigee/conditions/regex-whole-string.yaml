name: JavaRegex must match the whole value
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/fundamentals/flow-variables-and-conditions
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
                  condition: request.header.x-code JavaRegex "[a-z]{3}"
steps:
  - request: { url: http://api.example.com/, headers: { x-code: abc } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-hit: 'yes' } } }
  - request: { url: http://api.example.com/, headers: { x-code: abcd } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-hit: null } } }
  - request: { url: http://api.example.com/, headers: { x-code: ABC } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-hit: null } } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-hit: null } } }
