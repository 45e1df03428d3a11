name: error responses are not stored
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/response-cache-policy
  note: "No sample of this kind exists: field names are from Google's resource reference, and the shapes of fragments and
    cacheExpiry are inferred from Apigee's XML schema."
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension-with-bodies.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ResponseCache
    metadata: { name: catalog, namespace: apim }
    spec:
      cacheKey: { cacheKeyPrefix: catalog, fragments: [ { ref: request.uri } ] }
      cacheExpiry: { timeoutInSeconds: { value: '60' } }
      excludeErrorResponse: true
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ResponseCache ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: ResponseCache, name: catalog, namespace: apim } ]
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: ResponseCache, name: catalog, namespace: apim } ]
backends:
  shop/orders:
    responses: [ { status: 500, body: oops }, { status: 200, body: two }, { status: 200, body: three } ]
steps:
  - { request: { url: http://api.example.com/items }, expect: { status: 500, backend: shop/orders } }
  - { request: { url: http://api.example.com/items }, expect: { status: 200, backend: shop/orders, body: two } }
  - { request: { url: http://api.example.com/items }, expect: { status: 200, body: two, backend: null } }
