apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: { name: edge }
spec:
  gatewayClassName: apisix
  listeners: [{ name: http, protocol: HTTP, port: 80 }, { name: tcp, protocol: TCP, port: 5432 }]
  infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
