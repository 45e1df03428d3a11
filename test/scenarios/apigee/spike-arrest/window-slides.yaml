name: the window does not reset on the minute
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/spike-arrest-policy
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-spikearrest.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: limit, namespace: apim }
    spec: { peakMessageRate: { value: 3pm }, useEffectiveCount: true }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: SpikeArrest, name: limit, namespace: apim } ]
steps:
  - { advanceMs: 59000 }
  - request: { url: http://api.example.com/orders }
    repeat: 3
    expect: { status: 200, backend: shop/orders }
  - { advanceMs: 1000 }
  - request: { url: http://api.example.com/orders }
    expect: { status: 429, body: { contains: policies.ratelimit.SpikeArrestViolation }, backend: null }
