name: a hit skips the rest of the request flow, and the response flow up to the storing step
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/response-cache-policy
  note: Which steps are skipped is recalled.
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
      cacheExpiry: { timeoutInSeconds: { value: '60' } }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: before, namespace: apim }
    spec: { timeLimit: 200, source: response.content += ' before'; }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: after, namespace: apim }
    spec:
      timeLimit: 200
      source: response.content += ' after ' + context.getVariable('responsecache.catalog.cachehit');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: late, namespace: apim }
    spec:
      timeLimit: 200
      source: context.setVariable('request.header.x-late', 'yes'); if (request.method === 'POST') throw 'late';
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ResponseCache, Javascript ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { kind: ResponseCache, name: catalog }, { kind: Javascript, name: late } ]
        - mode: RESPONSE
          flows:
            - name: preflow
              policies: [ { kind: Javascript, name: before }, { kind: ResponseCache, name: catalog } ]
            - { name: postflow, policies: [ { kind: Javascript, name: after } ] }
backends: { shop/orders: { responses: [ { body: one }, { body: two } ] } }
steps:
  - { request: { url: http://api.example.com/ }, expect: { body: one before after false } }
  - request: { url: http://api.example.com/, method: POST }
    expect: { status: 200, body: one before after true, backend: null }
