name: one bad rule loses the whole object
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: twice }
    spec:
      ingressClassName: apisix
      http:
        - { name: good, match: { paths: [/good] }, backends: [{ serviceName: web, servicePort: 80 }] }
        - name: all
          match: { paths: [/bad] }
          backends: [{ serviceName: web, servicePort: 80 }, { serviceName: web, servicePort: 81 }]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: no-plugins }
    spec:
      ingressClassName: apisix
      http:
        - { name: good, match: { paths: [/also-good] }, backends: [{ serviceName: web, servicePort: 80 }] }
        - name: all
          match: { paths: [/bad] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugin_config_name: absent
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: stream }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: [/third] }, backends: [{ serviceName: web, servicePort: 80 }] }]
      stream:
        - { name: db, protocol: TCP, match: { ingressPort: 5432 }, backend: { serviceName: absent, servicePort: 80 } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: other }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: [/other] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/good' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/also-good' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/third' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/other' }
    expect: { status: 200 }
