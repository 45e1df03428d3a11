name: CLIENT_IP affinity keeps a client on one pod
source:
  basis: docs
  ref: https://docs.cloud.google.com/kubernetes-engine/docs/how-to/configure-gateway-resources
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - apiVersion: networking.gke.io/v1
    kind: GCPBackendPolicy
    metadata: { name: orders, namespace: shop }
    spec:
      targetRef: { group: '', kind: Service, name: orders }
      default: { sessionAffinity: { type: CLIENT_IP } }
backends: { shop/orders: { pods: [ { name: a }, { name: b } ] } }
steps: [ { request: { url: http://api.example.com/ }, repeat: 6, expect: { distinctPods: 1 } } ]
