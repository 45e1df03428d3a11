name: keys are joined, values form a list, and policies of one scope share a map
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: From a summary of the policy's page. That they share is our own ruling.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: write, namespace: apim }
    spec:
      initialEntries: [ { keys: [ a, b ], values: [ x, 'y' ] } ]
      put:
        - { keys: [ { value: a__b } ], values: [ { value: z } ], override: false }
        - { keys: [ { value: c } ], values: [ { value: new } ] }
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: read, namespace: apim }
    spec:
      get:
        - { assignTo: request.header.x-all, keys: [ { value: a }, { value: b } ] }
        - { assignTo: request.header.x-second, keys: [ { value: a__b } ], index: 2 }
        - { assignTo: request.header.x-c, keys: [ { value: c } ] }
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: private, namespace: apim }
    spec: { scope: policy, get: [ { assignTo: request.header.x-private, keys: [ { value: c } ] } ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ KVM ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { kind: KVM, name: write }, { kind: KVM, name: read }, { kind: KVM, name: private } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { upstream: { headers: { x-all: 'x,y', x-second: 'y', x-c: new, x-private: null } } }
