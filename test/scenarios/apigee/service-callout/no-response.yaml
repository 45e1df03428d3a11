name: a callout with no response variable neither waits nor fails
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec: { httpTargetConnection: { URL: https://risk.example.com/score }, timeout: 500 }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ServiceCallout ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: ServiceCallout, name: risk } ] } ] }
backends: { risk.example.com: { responses: [ { status: 500 }, { delayMs: 9000 } ] } }
steps: [ { request: { url: http://api.example.com/ }, repeat: 2, expect: { statuses: [ 200, 200 ] } } ]
