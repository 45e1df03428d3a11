name: a field of a multipart body is a variable
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/core/request.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: fault-injection
              config: { abort: { http_status: 418, vars: [ [ [ post_arg.kind, ==, cat ] ] ] } }
backends: { default/web: {} }
steps:
  - request:
      method: POST
      headers: { content-type: multipart/form-data; boundary=b }
      body: "--b\r

        Content-Disposition: form-data; name=\"kind\"\r

        \r

        cat\r

        --b--\r\n"
      url: http://api.example.com/
    expect: { status: 418 }
  - request:
      method: POST
      headers: { content-type: multipart/form-data; boundary=b }
      body: "--b\r

        Content-Disposition: form-data; name=\"kind\"\r

        \r

        dog\r

        --b--\r\n"
      url: http://api.example.com/
    expect: { status: 200 }
