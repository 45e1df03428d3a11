name: GCPBackendPolicy sets the backend timeout; the extension timeout does not
source:
  basis: docs
  ref: https://docs.cloud.google.com/kubernetes-engine/docs/how-to/configure-gateway-resources
  note: The 504 is recalled.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - apiVersion: networking.gke.io/v1
    kind: GCPBackendPolicy
    metadata: { name: orders, namespace: shop }
    spec: { default: { timeoutSec: 5 }, targetRef: { group: '', kind: Service, name: orders } }
backends: { shop/orders: { responses: [ { status: 200, delayMs: 3000 }, { status: 200, delayMs: 8000 } ] } }
steps:
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json }
      body: '{}'
    expect: { status: 200, backend: shop/orders }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json }
      body: '{}'
    expect: { status: 504 }
