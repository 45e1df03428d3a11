name: a Google access token is added for the backend
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/product-basic.yaml
  - ../_shared/extension-with-keys.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: apim }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: apim } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: AssignMessage
    metadata: { name: google-token, namespace: apim }
    spec:
      setActions:
        - authentication: { googleAccessToken: { scopes: [ https://www.googleapis.com/auth/cloud-platform ] } }
      AssignTo: { createNew: false, type: request }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ AssignMessage ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: postflow
              policies:
                - { group: apim.googleapis.com, kind: AssignMessage, name: google-token, namespace: apim }
  - apiVersion: apim.googleapis.com/v1
    kind: ApigeeGatewayPolicy
    metadata: { name: binding, namespace: apim }
    spec:
      serviceAccount: gateway@example-project.iam.gserviceaccount.com
      ref: { group: apim.googleapis.com, kind: ApimTemplate, name: template, namespace: apim }
      targetRef: { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect:
      status: 200
      backend: shop/orders
      headers: { authorization: null }
      upstream: { headers: { authorization: { matches: ^Bearer ya29\. }, x-api-key: key-mobile } }
