apiVersion: apim.googleapis.com/v1
kind: APIProduct
metadata: { name: basic, namespace: apim }
spec:
  approvalType: auto
  displayName: basic
  description: The basic product
  enforcementRefs: [ { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim } ]
  attributes: [ { name: access, value: private } ]
