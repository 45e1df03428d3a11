apiVersion: apim.googleapis.com/v1
kind: ApimTemplateRule
metadata: { name: rules, namespace: apim }
spec: { allowList: [ Javascript ], requiredList: [], denyList: [] }
