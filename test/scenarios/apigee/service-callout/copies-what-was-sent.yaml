name: a callout copies a header whole, and leaves out one that the client did not send
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: Copying headers is inferred from the XML policy.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec:
      request: { variable: asked, copyActions: [ { headers: [ { name: x-tags } ] } ] }
      response: answered
      httpTargetConnection: { URL: https://risk.example.com/score }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: show, namespace: apim }
    spec:
      timeLimit: 200
      source: context.setVariable('request.header.x-copy', context.getVariable('asked.header.x-tags.values.string'));
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ServiceCallout, Javascript ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { kind: ServiceCallout, name: risk }, { kind: Javascript, name: show } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-tags: 'red,green' } }
    expect: { status: 200, upstream: { headers: { x-copy: 'red,green' } } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, upstream: { headers: { x-copy: null } } }
