name: without RESPONSE_HEADERS the response is not edited
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: apim }
    spec:
      location: global
      failOpen: false
      timeout: 1000ms
      defaultSecurityEnabled: false
      targetRef: { kind: Gateway, name: public, namespace: default }
      supportedEvents: [ REQUEST_HEADERS ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: in, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-in', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: out, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-out', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: in, namespace: apim } ]
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: out, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect:
      status: 200
      backend: shop/orders
      headers: { x-out: null }
      upstream: { headers: { x-in: 'yes' } }
