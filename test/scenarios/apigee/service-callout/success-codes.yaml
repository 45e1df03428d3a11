name: success.codes widens what counts as success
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
        setActions: [ { verb: GET } ]
      response: riskResponse
      timeout: 500
      httpTargetConnection:
        URL: https://risk.example.com/score
        properties: [ { name: success.codes, value: '1xx,2xx,3xx,404' } ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: unrated, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-unrated', 'yes');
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
                - group: apim.googleapis.com
                  kind: Javascript
                  name: unrated
                  namespace: apim
                  condition: riskResponse.status.code = 404
backends: { risk.example.com: { responses: [ { status: 404 }, { status: 200 }, { status: 400 } ] } }
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-unrated: 'yes' } } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-unrated: null } } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 500, body: { contains: steps.servicecallout.ExecutionFailed }, backend: null }
