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
      failOpen: false
      timeout: 1s
      defaultSecurityEnabled: false
  - apiVersion: apim.googleapis.com/v1
    kind: SpikeArrest
    metadata: { name: burst }
    spec: { peakMessageRate: { value: 5/s }, useEffectiveCount: true }
  - &apimtemplaterule
    apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules }
    spec: { allowList: [ SpikeArrest ] }
  - &apimtemplate
    apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: SpikeArrest, name: burst } ] } ] }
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
    kind: SpikeArrest
    metadata: { name: burst }
    spec: { peakMessageRate: { value: 5ps }, useEffectiveCount: true }
  - *apimtemplaterule
  - *apimtemplate
  - *apigeegatewaypolicy
