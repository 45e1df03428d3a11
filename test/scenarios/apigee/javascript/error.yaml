name: an uncaught error is a 500 fault
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/javascript-policy
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: broken, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        var nothing; nothing.length;
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: broken, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 500, body: { contains: steps.javascript.ScriptExecutionFailed }, backend: null }
