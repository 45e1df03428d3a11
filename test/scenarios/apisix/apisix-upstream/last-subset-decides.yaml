name: the last mention of a Service picks the subset for every rule
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends:
  default/web: { pods: [{ name: blue, labels: { colour: blue } }, { name: green, labels: { colour: green } }] }
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { subsets: [{ name: blue, labels: { colour: blue } }, { name: green, labels: { colour: green } }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - { name: blue, match: { paths: [/blue] }, backends: [{ serviceName: web, servicePort: 80, subset: blue }] }
        - { name: green, match: { paths: [/green] }, backends: [{ serviceName: web, servicePort: 80, subset: green }] }
steps:
  - request: { url: 'http://shop.example.com/blue' }
    repeat: 2
    expect: { pod: green }
