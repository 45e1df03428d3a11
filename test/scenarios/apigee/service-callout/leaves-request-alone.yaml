name: a callout does not change the client's request or response
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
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
        setActions: [ { verb: PUT } ]
        addActions:
          - { headers: [ { name: x-from, value: edge } ] }
          - { queryParams: [ { name: v, value: '2' } ] }
      response: riskResponse
      timeout: 500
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
backends:
  risk.example.com: { responses: [ { status: 200, body: low } ] }
  shop/orders: { responses: [ { status: 200, body: orders } ] }
steps:
  - request: { url: http://api.example.com/orders }
    expect:
      status: 200
      backend: shop/orders
      body: orders
      upstream: { method: GET, path: /orders, headers: { x-from: null } }
