name: text after a star that is not at the start of a segment is ignored
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: thumbs
          match: { paths: [ /img/thumb*.png ] }
          backends: [ { serviceName: thumbs, servicePort: 80 } ]
        - name: css
          match: { paths: [ /static/*.css ] }
          backends: [ { serviceName: css, servicePort: 80 } ]
backends: { default/thumbs: {}, default/css: {} }
steps:
  - request: { url: http://api.example.com/img/thumb1.png }
    expect: { status: 200, backend: default/thumbs }
  - request: { url: http://api.example.com/img/thumb1.jpg }
    expect: { status: 200, backend: default/thumbs }
  - request: { url: http://api.example.com/img/thumb }
    expect: { status: 200, backend: default/thumbs }
  - request: { url: http://api.example.com/static/site.css }
    expect: { status: 200, backend: default/css }
  - request: { url: http://api.example.com/static/app.js }
    expect: { status: 200, backend: default/css }
  - request: { url: http://api.example.com/static/a/b }
    expect: { status: 200, backend: default/css }
