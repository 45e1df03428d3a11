import cdk8s_plus_28 as kplus
from cdk8s import Chart
from cdk8s_gateway import ApigeeGateway, Backend, CanaryRoute, JavascriptPolicy, Match
from constructs import Construct

PICK_CURRENCY = """
var language = context.getVariable('request.header.accept-language') || '';
context.setVariable('request.header.x-currency', language.indexOf('de') === 0 ? 'EUR' : 'USD');
"""


class Shop(Chart):
    """A canary release behind Apigee, with a script that runs on every request."""

    def __init__(self, scope: Construct, id: str):
        super().__init__(scope, id)
        gateway = ApigeeGateway(self, "Gateway", name="shop", policies=[JavascriptPolicy(source=PICK_CURRENCY)])
        CanaryRoute(
            self,
            "Web",
            gateway=gateway,
            hosts=["shop.example.com"],
            stable=self._deploy("web-v1", "example.com/shop/web:1.9"),
            canary=self._deploy("web-v2", "example.com/shop/web:2.0"),
            percent=10,
            overrides=[Match.header("x-canary", "always")],
        )

    def _deploy(self, name: str, image: str) -> Backend:
        deployment = kplus.Deployment(self, name, containers=[kplus.ContainerProps(image=image, port_number=8080)])
        return Backend.from_service(deployment.expose_via_service(name=name))
