name: a callout slower than its own timeout is a fault
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/service-callout-policy
  note: The operator's guide supports ServiceCallout, though the Extension Processor overview does not.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec:
      request:
        variable: riskRequest
        clearPayload: true
        ignoreUnresolvedVariables: true
        setActions: [ { verb: GET } ]
      response: riskResponse
      timeout: 300
      httpTargetConnection: { URL: https://risk.example.com/score }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ServiceCallout ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: ServiceCallout, name: risk, namespace: apim } ]
backends: { risk.example.com: { responses: [ { status: 200, delayMs: 100 }, { status: 200, delayMs: 700 } ] } }
steps:
  - { request: { url: http://api.example.com/orders }, expect: { status: 200, backend: shop/orders } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 500, body: { contains: steps.servicecallout.ExecutionFailed }, backend: null }
