name: preflow, the conditional flow, then postflow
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
    metadata: { name: first, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-trail', (context.getVariable('request.header.x-trail') || '') + '/first');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: second, namespace: apim }
    spec:
      timeLimit: 200
      source: >
        context.setVariable('request.header.x-trail', (context.getVariable('request.header.x-trail') || '') + '/second');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: third, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-trail', (context.getVariable('request.header.x-trail') || '') + '/third');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: first, namespace: apim } ]
            - name: reads
              condition: request.verb="GET"
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: second, namespace: apim } ]
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: third, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-trail: /first/second/third } } }
  - request: { url: http://api.example.com/orders, method: DELETE }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-trail: /first/third } } }
