name: = minds case, := does not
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
    metadata: { name: exact, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-exact', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: loose, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-loose', 'yes');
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
                  name: exact
                  namespace: apim
                  condition: request.header.x-tier = "gold"
                - group: apim.googleapis.com
                  kind: Javascript
                  name: loose
                  namespace: apim
                  condition: request.header.X-Tier := "gold"
steps:
  - request: { url: http://api.example.com/, headers: { x-tier: gold } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-exact: 'yes', x-loose: 'yes' } } }
  - request: { url: http://api.example.com/, headers: { x-tier: GOLD } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-exact: null, x-loose: 'yes' } } }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-exact: null, x-loose: null } } }
