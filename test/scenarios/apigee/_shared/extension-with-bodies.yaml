apiVersion: apim.googleapis.com/v1
kind: APIMExtensionPolicy
metadata: { name: edge, namespace: apim }
spec:
  location: global
  failOpen: false
  timeout: 1000ms
  defaultSecurityEnabled: false
  targetRef: { kind: Gateway, name: public, namespace: default }
  supportedEvents:
    - REQUEST_HEADERS
    - REQUEST_BODY
    - REQUEST_TRAILERS
    - RESPONSE_HEADERS
    - RESPONSE_BODY
    - RESPONSE_TRAILERS
