name: each request takes the flow whose condition holds
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: The conditions exclude each other, so it does not matter whether more than one flow could run.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: read, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-read', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: delete, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-delete', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: reads
              condition: request.verb = "GET"
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: read, namespace: apim } ]
            - name: deletes
              condition: request.verb = "DELETE"
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: delete, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-read: 'yes', x-delete: null } } }
  - request: { url: http://api.example.com/orders, method: DELETE }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-read: null, x-delete: 'yes' } } }
  - request:
      url: http://api.example.com/orders
      method: PUT
      headers: { content-type: application/json }
      body: '{}'
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-read: null, x-delete: null } } }
