name: the response flow runs on errors, and sees the path from before the rewrite
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: Our own ruling, where the sources are silent.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: v1, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default } ]
      rules:
        - matches: [ { path: { value: /v1 } } ]
          filters:
            - type: URLRewrite
              urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: /internal } }
          backendRefs: [ { name: orders, port: 80 } ]
      hostnames: [ api.example.com ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: script, namespace: apim }
    spec:
      timeLimit: 200
      source: response.headers['x-saw'] = context.getVariable('request.path') + ' ' + response.status.code;
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ Javascript ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: RESPONSE, flows: [ { name: preflow, policies: [ { kind: Javascript, name: script } ] } ] }
backends: { shop/orders: { responses: [ { status: 404 } ] } }
steps:
  - request: { url: http://api.example.com/v1/a }
    expect: { status: 404, headers: { x-saw: /v1/a 404 }, upstream: { path: /internal/a } }
