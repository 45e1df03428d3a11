name: a slow response flow leaves the backend's response as it was
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: apim }
    spec:
      targetRef: { kind: Gateway, name: public, namespace: default }
      location: global
      failOpen: true
      timeout: 1s
      defaultSecurityEnabled: false
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: script, namespace: apim }
    spec: { timeLimit: 200, source: "context.setVariable('response.header.x-seen', 'yes');" }
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec: { httpTargetConnection: { URL: https://risk.example.com/score }, response: risk, timeout: 5000 }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ Javascript, ServiceCallout ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - mode: RESPONSE
          flows:
            - name: preflow
              policies: [ { kind: Javascript, name: script }, { kind: ServiceCallout, name: risk } ]
backends: { risk.example.com: { responses: [ { delayMs: 999 }, { delayMs: 2000 } ] } }
steps:
  - { request: { url: http://api.example.com/ }, expect: { status: 200, headers: { x-seen: 'yes' } } }
  - { request: { url: http://api.example.com/ }, expect: { status: 200, headers: { x-seen: null } } }
