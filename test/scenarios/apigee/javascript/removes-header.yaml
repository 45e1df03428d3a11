name: removeVariable drops a header in either direction
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/javascript-object-model
  note: That removing a header variable removes the header is recalled.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: strip-in, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.removeVariable('request.header.x-internal');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: strip-out, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.removeVariable('response.header.x-powered-by');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: strip-in, namespace: apim } ]
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: strip-out, namespace: apim } ]
backends: { shop/orders: { responses: [ { status: 200, headers: { x-powered-by: php, x-kept: '1' } } ] } }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-internal: '1' } }
    expect:
      status: 200
      backend: shop/orders
      headers: { x-powered-by: null, x-kept: '1' }
      upstream: { headers: { x-internal: null } }
