name: a required header must be present and in its enum
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: Statuses and defaults are from a summary of the policy's page, not the page itself.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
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
            get:
              parameters:
                - name: X-Channel
                  in: header
                  required: true
                  schema:
                    type: string
                    enum:
                      - web
                      - store
              responses:
                "200":
                  description: ok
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
  - request: { url: http://api.example.com/orders, headers: { x-channel: web } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders, headers: { x-channel: fax } }
    expect: { status: 400, body: { contains: steps.oasvalidation.Failed }, backend: null }
  - request: { url: http://api.example.com/orders }
    expect: { status: 400, body: { contains: steps.oasvalidation.Failed }, backend: null }
