name: a policy that no template lists does nothing
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: listed, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-listed', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: listed, namespace: apim } ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: stray, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-stray', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: stray-limit, namespace: apim }
    spec: { peakMessageRate: { value: 1pm }, useEffectiveCount: true }
steps:
  - request: { url: http://api.example.com/orders }
    repeat: 3
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-listed: 'yes', x-stray: null } } }
