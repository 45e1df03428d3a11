name: the waits of a direction's callouts count together
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
  note: Our own ruling, where the sources are silent.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec: { httpTargetConnection: { URL: https://risk.example.com/score }, response: risk, timeout: 5000 }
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
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { kind: ServiceCallout, name: risk }, { kind: ServiceCallout, name: risk } ]
backends: { risk.example.com: { responses: [ { delayMs: 600 } ] } }
steps: [ { request: { url: http://api.example.com/ }, expect: { status: 500, body: '' } } ]
