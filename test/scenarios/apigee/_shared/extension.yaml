apiVersion: apim.googleapis.com/v1
kind: APIMExtensionPolicy
metadata: { name: edge, namespace: apim }
spec:
  location: global
  failOpen: false
  timeout: 1000ms
  defaultSecurityEnabled: false
  targetRef: { kind: Gateway, name: public, namespace: default }
