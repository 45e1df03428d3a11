name: a script that outruns timeLimit is a 500 fault
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/javascript-policy
  note: Statuses and defaults are from a summary of the policy's page, not the page itself.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: spin, namespace: apim }
    spec:
      timeLimit: 50
      source: |
        while (true) {}
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: spin, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 500, body: { contains: steps.javascript.ScriptExecutionFailed }, backend: null }
