name: only the first conditional flow that holds runs, and it sees what preflow set
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/fundamentals/flow-variables-and-conditions
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: first, namespace: apim }
    spec: { timeLimit: 200, source: "request.headers['x-flow'] = 'first';" }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: second, namespace: apim }
    spec: { timeLimit: 200, source: "request.headers['x-flow'] = 'second';" }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: tier, namespace: apim }
    spec: { timeLimit: 200, source: "context.setVariable('tier', request.queryParams.tier);" }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ Javascript ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - mode: REQUEST
          flows:
            - { name: gold, condition: tier = "gold", policies: [ { kind: Javascript, name: first } ] }
            - { name: rest, policies: [ { kind: Javascript, name: second } ] }
            - { name: preflow, policies: [ { kind: Javascript, name: tier } ] }
steps:
  - request: { url: http://api.example.com/?tier=gold }
    expect: { upstream: { headers: { x-flow: first } } }
  - { request: { url: http://api.example.com/ }, expect: { upstream: { headers: { x-flow: second } } } }
