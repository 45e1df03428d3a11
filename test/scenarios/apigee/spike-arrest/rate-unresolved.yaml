name: a rate variable that is unset, with no fallback, is a fault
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
    spec: { peakMessageRate: { ref: request.header.x-rate }, useEffectiveCount: true }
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
    expect:
      status: 500
      body: { contains: policies.ratelimit.FailedToResolveSpikeArrestRate }
      backend: null
  - request: { url: http://api.example.com/orders, headers: { x-rate: 10ps } }
    expect: { status: 200, backend: shop/orders }
