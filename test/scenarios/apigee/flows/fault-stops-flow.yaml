name: a fault ends the flow before later steps
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/service-extensions/extension-processor-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: gate, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        if (context.getVariable('request.header.x-bad')) { throw new Error('bad'); }
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: limit, namespace: apim }
    spec: { peakMessageRate: { value: 1pm }, useEffectiveCount: true }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ Javascript, SpikeArrest ], requiredList: [], denyList: [] }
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
                - { group: apim.googleapis.com, kind: Javascript, name: gate, namespace: apim }
                - { group: apim.googleapis.com, kind: SpikeArrest, name: limit, namespace: apim }
steps:
  - request: { url: http://api.example.com/orders, headers: { x-bad: '1' } }
    repeat: 2
    expect: { status: 500, body: { contains: steps.javascript.ScriptExecutionFailed }, backend: null }
  - { request: { url: http://api.example.com/orders }, expect: { status: 200, backend: shop/orders } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 429, body: { contains: policies.ratelimit.SpikeArrestViolation }, backend: null }
