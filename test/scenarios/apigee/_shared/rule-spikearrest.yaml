apiVersion: apim.googleapis.com/v1
kind: ApimTemplateRule
metadata: { name: rules, namespace: apim }
spec: { allowList: [ SpikeArrest ], requiredList: [], denyList: [] }
