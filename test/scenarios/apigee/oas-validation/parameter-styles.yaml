name: lists, cookies and parameters of the path item are checked
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: From a summary of the policy's page.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: OASValidation
    metadata: { name: contract, namespace: apim }
    spec:
      openApiSpec: >
        openapi: 3.0.3

        servers: [{ url: https://api.example.com/v1 }]

        paths:
          /files/latest.json: { get: {} }
          /files/{id}.json:
            parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
            get:
              parameters:
                - { name: tags, in: query, explode: false, schema: { type: array, maxItems: 2, items: { type: integer } } }
                - { name: debug, in: cookie, schema: { type: boolean } }
      options: { allowUnspecifiedParameters: { cookie: false } }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ OASValidation ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: OASValidation, name: contract } ] } ] }
steps:
  - { request: { url: http://api.example.com/files/latest.json }, expect: { status: 200 } }
  - request: { url: 'http://api.example.com/files/7.json?tags=1,2', headers: { cookie: debug=true } }
    expect: { status: 200 }
  - { request: { url: http://api.example.com/files/x.json }, expect: { status: 400 } }
  - { request: { url: http://api.example.com/files/7.xml }, expect: { status: 400 } }
  - { request: { url: http://api.example.com/v1/files/7.json }, expect: { status: 400 } }
  - { request: { url: 'http://api.example.com/files/7.json?tags=1,2,3' }, expect: { status: 400 } }
  - request: { url: http://api.example.com/files/7.json, headers: { cookie: debug=maybe } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/files/7.json, headers: { cookie: other=1 } }
    expect: { status: 400 }
