name: with useEffectiveCount a burst of the full rate passes, and no more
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
    spec: { peakMessageRate: { value: 5pm }, useEffectiveCount: true }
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
  - request: { url: http://api.example.com/orders }
    repeat: 5
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders }
    repeat: 2
    expect: { status: 429, body: { contains: policies.ratelimit.SpikeArrestViolation }, backend: null }
  - { advanceMs: 121000 }
  - { request: { url: http://api.example.com/orders }, expect: { status: 200, backend: shop/orders } }
