name: a stream refuses connections beyond the limit
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/stream/plugins/limit-conn.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: db }
    spec:
      ingressClassName: apisix
      stream:
        - name: db
          protocol: TCP
          match: { ingressPort: 9100 }
          backend: { serviceName: web, servicePort: 80 }
          plugins:
            - { name: limit-conn, config: { conn: 1, burst: 1, default_conn_delay: 0.1, key: remote_addr } }
backends: { default/web: {} }
steps:
  - request: { url: tcp://db.example.com:9100 }
    repeat: 3
    concurrent: true
    expect: { statuses: [ 200, 200, 0 ] }
