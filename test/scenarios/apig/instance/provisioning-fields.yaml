name: size, network and monitoring fields leave routing alone
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec:
      name: apig-ingress
      common:
        pay: { payType: POSTPAY }
        instance: { spec: apigw.medium.x1 }
        network: { vSwitches: [vsw-1, vsw-2], networkType: InternetAndIntranet }
        securityGroupType: enterprise
      monitor: { logging: { sls: { reuseProject: '' } }, tracing: { openTelemetry: { sampleRate: '100' } } }
      global: { tls: { enableHardwareAcceleration: true } }
      ingress: { local: { ingressClass: apig, watchNamespace: '' } }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: apig }
    spec:
      controller: apig.alibabacloud.com/ingress
      parameters: { apiGroup: apig.alibabacloud.com, kind: ApigConfig, name: apig-ingress }
  - ../_web.yaml
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/cart?id=1' }
    expect: { status: 200, backend: default/web, upstream: { path: '/cart?id=1', host: shop.example.com } }
