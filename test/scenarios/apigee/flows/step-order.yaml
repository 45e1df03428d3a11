name: steps run in list order
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: zeta, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-trail', (context.getVariable('request.header.x-trail') || '') + '/zeta');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: alpha, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-trail', (context.getVariable('request.header.x-trail') || '') + '/alpha');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: mid, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-trail', (context.getVariable('request.header.x-trail') || '') + '/mid');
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
                - { group: apim.googleapis.com, kind: Javascript, name: zeta, namespace: apim }
                - { group: apim.googleapis.com, kind: Javascript, name: alpha, namespace: apim }
                - { group: apim.googleapis.com, kind: Javascript, name: mid, namespace: apim }
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-trail: /zeta/alpha/mid } } }
