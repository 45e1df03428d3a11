name: without validateMessageBody a required body need only exist
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
  note: Statuses and defaults are from a summary of the policy's page, not the page itself. Body events are in preview;
    the behaviour is that of the policy in an ordinary proxy.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension-with-bodies.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: OASValidation
    metadata: { name: contract, namespace: apim }
    spec:
      source: request
      openApiSpec: |
        openapi: 3.0.3
        info:
          title: Test
          version: "1"
        paths:
          /orders:
            post:
              requestBody:
                required: true
                content:
                  application/json:
                    schema:
                      type: object
                      required:
                        - sku
                      properties:
                        sku:
                          type: string
                        count:
                          type: integer
                          minimum: 1
              responses:
                "200":
                  description: ok
      options:
        validateMessageBody: false
        allowUnspecifiedParameters: { header: true, query: true, cookie: true }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ OASValidation ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: OASValidation, name: contract, namespace: apim } ]
steps:
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json }
      body: '{"count":"many"}'
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders, method: POST, headers: { content-type: application/json } }
    expect: { status: 400, body: { contains: steps.oasvalidation.Failed } }
