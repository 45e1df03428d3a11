name: only requests that match the extension chain reach the template
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-apigeebackendservice
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ApigeeBackendService
    metadata: { name: edge, namespace: default }
    spec:
      defaultSecurityEnabled: false
      locations:
        - name: us-central1
          network: projects/example-project/global/networks/main
          subnetwork: projects/example-project/regions/us-central1/subnetworks/main
  - apiVersion: networking.gke.io/v1
    kind: GCPTrafficExtension
    metadata: { name: apigee, namespace: default }
    spec:
      targetRefs: [ { group: gateway.networking.k8s.io, kind: Gateway, name: public } ]
      extensionChains:
        - name: main
          matchCondition: { celExpressions: [ { celMatcher: request.path.startsWith("/api") } ] }
          extensions:
            - name: apigee
              metadata: { apigee-extension-processor: edge }
              failOpen: false
              timeout: 1s
              supportedEvents: [ RequestHeaders, ResponseHeaders ]
              backendRef: { group: apim.googleapis.com, kind: ApigeeBackendService, name: edge }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: seen, namespace: default }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-seen', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: default }
    spec: { allowList: [ Javascript ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: default }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: default }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: seen, namespace: default } ]
  - apiVersion: apim.googleapis.com/v1
    kind: ApigeeGatewayPolicy
    metadata: { name: binding, namespace: default }
    spec:
      ref: { group: apim.googleapis.com, kind: ApimTemplate, name: template, namespace: default }
      targetRef: { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge, namespace: default }
steps:
  - request: { url: http://api.example.com/api/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-seen: 'yes' } } }
  - request: { url: http://api.example.com/health }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-seen: null } } }
