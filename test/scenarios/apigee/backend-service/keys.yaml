name: an ApigeeBackendService checks keys by default
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-apigeebackendservice
  note: No source prints the status of the missing-key fault, so only its body is checked.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ApigeeBackendService
    metadata: { name: edge, namespace: default }
    spec:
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
          matchCondition: { celExpressions: [ { celMatcher: request.path.startsWith("/") } ] }
          extensions:
            - name: apigee
              metadata: { apigee-extension-processor: edge }
              failOpen: false
              timeout: 1s
              supportedEvents: [ RequestHeaders, ResponseHeaders ]
              backendRef: { group: apim.googleapis.com, kind: ApigeeBackendService, name: edge }
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: basic, namespace: default }
    spec:
      approvalType: auto
      displayName: basic
      description: The basic product
      enforcementRefs:
        - { group: apim.googleapis.com, kind: ApigeeBackendService, name: edge, namespace: default }
      attributes: [ { name: access, value: private } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: default }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic, namespace: default } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/admin, headers: { x-api-key: key-mobile } }
    expect: { status: 401, body: { contains: oauth.v2.InvalidApiKeyForGivenResource }, backend: null }
