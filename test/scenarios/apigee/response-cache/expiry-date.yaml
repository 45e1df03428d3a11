name: expiryDate ends an entry as that day starts
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/response-cache-policy
  note: That it is UTC is our own ruling.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension-with-bodies.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ResponseCache
    metadata: { name: catalog, namespace: apim }
    spec:
      cacheKey: { fragments: [ { ref: request.uri } ] }
      cacheExpiry: { expiryDate: { value: 01-02-2030 } }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ResponseCache ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: ResponseCache, name: catalog } ] } ] }
        - mode: RESPONSE
          flows: [ { name: postflow, policies: [ { kind: ResponseCache, name: catalog } ] } ]
backends: { shop/orders: { responses: [ { body: one }, { body: two } ] } }
steps:
  - { request: { url: http://api.example.com/ }, expect: { body: one } }
  - { advanceMs: 86399999 }
  - { request: { url: http://api.example.com/ }, expect: { body: one } }
  - { advanceMs: 1 }
  - { request: { url: http://api.example.com/ }, expect: { body: two } }
