name: a template with the required kind and an allowed one is deployed
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: limit, namespace: apim }
    spec: { peakMessageRate: { value: 2pm }, useEffectiveCount: true }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: seen, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-seen', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { requiredList: [ SpikeArrest ], allowList: [ Javascript, KVM ], denyList: [ ServiceCallout ] }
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
                - { group: apim.googleapis.com, kind: SpikeArrest, name: limit, namespace: apim }
                - { group: apim.googleapis.com, kind: Javascript, name: seen, namespace: apim }
steps:
  - request: { url: http://api.example.com/orders }
    repeat: 2
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-seen: 'yes' } } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 429, body: { contains: policies.ratelimit.SpikeArrestViolation }, backend: null }
