gateway: apigee
backends: { default/orders: {} }
faulty:
  - &gateway
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80 } ]
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec: { parentRefs: [ { name: public } ], rules: [ { backendRefs: [ { name: orders, port: 80 } ] } ] }
  - &apimextensionpolicy
    apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge }
    spec:
      targetRef: { kind: Gateway, name: public }
      location: global
      failOpen: true
      timeout: 1s
      defaultSecurityEnabled: false
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk }
    spec: { httpTargetConnection: { URL: https://risk.example.com/score }, response: risk, timeout: 5000 }
  - &apimtemplaterule
    apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules }
    spec: { allowList: [ ServiceCallout ] }
  - &apimtemplate
    apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: ServiceCallout, name: risk } ] } ] }
  - &apigeegatewaypolicy
    apiVersion: apim.googleapis.com/v1
    kind: ApigeeGatewayPolicy
    metadata: { name: binding }
    spec: { ref: { kind: ApimTemplate, name: template }, targetRef: { kind: APIMExtensionPolicy, name: edge } }
fixed:
  - *gateway
  - *httproute
  - *apimextensionpolicy
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk }
    spec: { httpTargetConnection: { URL: https://risk.example.com/score }, response: risk, timeout: 500 }
  - *apimtemplaterule
  - *apimtemplate
  - *apigeegatewaypolicy
