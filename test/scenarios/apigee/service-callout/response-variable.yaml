name: later steps read the callout's answer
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
      timeout: 500
      httpTargetConnection: { URL: https://risk.example.com/score }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: copy, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-risk', JSON.parse(context.getVariable('riskResponse.content')).level);
        context.setVariable('request.header.x-model', context.getVariable('riskResponse.header.x-model'));
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ServiceCallout, Javascript ], requiredList: [], denyList: [] }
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
                - { group: apim.googleapis.com, kind: ServiceCallout, name: risk, namespace: apim }
                - { group: apim.googleapis.com, kind: Javascript, name: copy, namespace: apim }
backends:
  risk.example.com: { responses: [ { status: 200, headers: { x-model: m2 }, body: '{"level":"low"}' } ] }
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-risk: low, x-model: m2 } } }
