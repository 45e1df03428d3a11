name: without useEffectiveCount, 30pm is one request every two seconds
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/spike-arrest-policy
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: burst, namespace: apim }
    spec: { peakMessageRate: { value: 30pm }, useEffectiveCount: false }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ SpikeArrest ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: SpikeArrest, name: burst } ] } ] }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 4
    everyMs: 1000
    expect: { statuses: [ 200, 429, 200, 429 ] }
