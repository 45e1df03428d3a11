name: each rule that has its key counts, and with none the answer is 500
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/limit-conn/init.lua }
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
            - name: limit-conn
              config:
                default_conn_delay: 0.1
                rejected_code: 429
                rules:
                  - { key: $http_team, conn: 2, burst: 0 }
                  - { key: u:$http_user, conn: "${http_slots ?? 1}", burst: 0 }
backends: { default/web: {} }
steps:
  - request: { headers: { team: a }, url: http://api.example.com/ }
    repeat: 3
    concurrent: true
    expect: { statuses: [ 200, 200, 429 ] }
  - request: { headers: { team: a, user: u }, url: http://api.example.com/ }
    repeat: 2
    concurrent: true
    expect: { statuses: [ 200, 429 ] }
  - request: { url: http://api.example.com/ }
    expect: { status: 500 }
