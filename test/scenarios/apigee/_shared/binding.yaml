apiVersion: apim.googleapis.com/v1
kind: ApigeeGatewayPolicy
metadata: { name: binding, namespace: apim }
spec:
  ref: { group: apim.googleapis.com, kind: ApimTemplate, name: template, namespace: apim }
  targetRef: { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: apim }
