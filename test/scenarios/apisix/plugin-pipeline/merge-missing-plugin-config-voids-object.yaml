name: a missing plugin config voids every rule of the ApisixRoute
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the rejection is the controller's, taken from its source
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: bad }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugin_config_name: absent
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: good }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /c ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [ { name: http, port: 80 } ] }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/b }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/c }
    expect: { status: 200, backend: default/web }
