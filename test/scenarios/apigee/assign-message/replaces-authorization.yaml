name: the token replaces the client's Authorization
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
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
            - name: preflow
              policies:
                - { group: apim.googleapis.com, kind: AssignMessage, name: google-token, namespace: apim }
  - apiVersion: apim.googleapis.com/v1
    kind: ApigeeGatewayPolicy
    metadata: { name: binding, namespace: apim }
    spec:
      serviceAccount: gateway@example-project.iam.gserviceaccount.com
      ref: { group: apim.googleapis.com, kind: ApimTemplate, name: template, namespace: apim }
      targetRef: { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim }
steps:
  - request: { url: http://api.example.com/orders, headers: { authorization: Basic Zm9v } }
    expect:
      status: 200
      backend: shop/orders
      upstream: { headers: { authorization: { matches: ^Bearer ya29\. } } }
