name: an absent header is null, and differs from any string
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
    metadata: { name: absent, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-absent', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: other, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-other', 'yes');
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
                  name: absent
                  namespace: apim
                  condition: request.header.x-tier is null
                - group: apim.googleapis.com
                  kind: Javascript
                  name: other
                  namespace: apim
                  condition: request.header.x-tier != "gold"
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-absent: 'yes', x-other: 'yes' } } }
  - request: { url: http://api.example.com/, headers: { x-tier: gold } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-absent: null, x-other: null } } }
  - request: { url: http://api.example.com/, headers: { x-tier: tin } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-absent: null, x-other: 'yes' } } }
