name: ref wins over value when the variable is set
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/spike-arrest-policy
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-spikearrest.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: limit, namespace: apim }
    spec:
      peakMessageRate: { ref: request.header.x-rate, value: 1pm }
      useEffectiveCount: true
      identifier: { ref: request.header.x-tenant }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: SpikeArrest, name: limit, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-tenant: red, x-rate: 3pm } }
    repeat: 4
    expect: { statuses: [ 200, 200, 200, 429 ] }
  - request: { url: http://api.example.com/orders, headers: { x-tenant: blue } }
    repeat: 2
    expect: { statuses: [ 200, 429 ] }
