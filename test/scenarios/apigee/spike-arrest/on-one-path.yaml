name: a conditional flow limits one path only
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-spikearrest.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: limit, namespace: apim }
    spec: { peakMessageRate: { value: 1pm }, useEffectiveCount: true }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: login
              condition: request.path MatchesPath "/login"
              policies: [ { group: apim.googleapis.com, kind: SpikeArrest, name: limit, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    repeat: 3
    expect: { status: 200, backend: shop/orders }
  - { request: { url: http://api.example.com/login }, expect: { status: 200, backend: shop/orders } }
  - request: { url: http://api.example.com/login }
    expect: { status: 429, body: { contains: policies.ratelimit.SpikeArrestViolation }, backend: null }
  - { request: { url: http://api.example.com/orders }, expect: { status: 200, backend: shop/orders } }
