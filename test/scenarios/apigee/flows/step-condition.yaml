name: a false condition skips only its own step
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
    metadata: { name: debug, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-debug', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: always, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-always', 'yes');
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
                  name: debug
                  namespace: apim
                  condition: request.queryparam.debug = "1"
                - { group: apim.googleapis.com, kind: Javascript, name: always, namespace: apim }
steps:
  - request: { url: http://api.example.com/orders?debug=1 }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-debug: 'yes', x-always: 'yes' } } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-debug: null, x-always: 'yes' } } }
