name: an alias shares the TLS and the other Ingresses of the host
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/server-alias: www.example.com
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop-tls }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web-api }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
  - apiVersion: v1
    kind: Secret
    metadata: { name: shop-tls }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJkVENDQVJ1Z0F3SUJBZ0lVSHFsNU0wak1VeHVabExlR3lMbi9rK2pDUlpnd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXd3UWMyaHZjQzVsZUdGdGNHeGxMbU52YlRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJFL2gvYzF6TDdjSjRSVWF3aDBGVmxQbXBBL3YyQW1uK2MzT2xsVmIKZlRPZzlEZUlPUXJOdVBQN2MrWnVsdnhBNGtUU3V5QkRsTngwSEF3V3ZMa0tXM2VqUGpBOE1Bd0dBMVVkRXdFQgovd1FDTUFBd0xBWURWUjBSQkNVd0k0SVFjMmh2Y0M1bGVHRnRjR3hsTG1OdmJZSVBkM2QzTG1WNFlXMXdiR1V1ClkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJRnZVL0xaZ1VUOTVZdnpwTE5OSXo2MVcyS0ZqY2ZxT3UvaWsKMTBXeWMwbThBaUVBakt1WVpEMk12ajlhUUJCbG13SU1aYW5VaVJIMXpNZmhKZzdKdjhyeXh2dz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
backends: { default/web: {}, default/api: {} }
steps:
  - request: { url: http://www.example.com/api/x }
    expect: { status: 200, backend: default/api }
  - request: { url: https://www.example.com/ }
    expect: { status: 200, backend: default/web }
