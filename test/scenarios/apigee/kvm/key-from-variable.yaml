name: the key can come from the request; an absent key sets nothing
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/key-value-map-operations-policy
  note: That keys and values take ref is inferred from Apigee's XML schema. That an absent key is no fault is recalled.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: KVM
    metadata: { name: shards, namespace: apim }
    spec:
      scope: environment
      expiryTimeInSecs: 300
      initialEntries: [ { keys: [ red ], values: [ shard-1 ] }, { keys: [ blue ], values: [ shard-2 ] } ]
      get: [ { assignTo: request.header.x-shard, keys: [ { ref: request.header.x-tenant } ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ KVM ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: KVM, name: shards, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-tenant: red } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-shard: shard-1 } } }
  - request: { url: http://api.example.com/orders, headers: { x-tenant: blue } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-shard: shard-2 } } }
  - request: { url: http://api.example.com/orders, headers: { x-tenant: green } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-shard: null } } }
