name: MatchesPath counts segments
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
    metadata: { name: one, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-one', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: many, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-many', 'yes');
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
                  name: one
                  namespace: apim
                  condition: request.path MatchesPath "/orders/*"
                - group: apim.googleapis.com
                  kind: Javascript
                  name: many
                  namespace: apim
                  condition: request.path ~/ "/orders/**"
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-one: null, x-many: null } } }
  - request: { url: http://api.example.com/orders/7?full=1 }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-one: 'yes', x-many: 'yes' } } }
  - request: { url: http://api.example.com/orders/7/items }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-one: null, x-many: 'yes' } } }
