"""What only shows when the library is called through jsii."""

from unittest.mock import patch

import cdk8s_plus_34 as newer
import pytest
from cdk8s import Testing as CdkTesting
from cdk8s_gateway import ApigGateway, Backend, Route, SimulatedRequest, Simulator
from jsii._kernel.providers.process import _NodeProcess

URL = "https://shop.example.com/cart"


@pytest.fixture
def sim():
    chart = CdkTesting.chart()
    gateway = ApigGateway(chart, "Gateway", name="shop")
    gateway.add_host("shop.example.com", certificate=newer.Secret.from_secret_name(chart, "Tls", "shop-tls"))
    service = newer.Service(chart, "Web", metadata={"name": "web"}, ports=[newer.ServicePort(port=80)])
    Route(chart, "Route", gateway=gateway, hosts=["shop.example.com"], backend=Backend.from_service(service))
    return Simulator.from_chart(chart)


@pytest.fixture
def trips(sim):
    """Counts the round trips to Node.js, once the simulator is made."""
    with patch.object(_NodeProcess, "send", autospec=True, side_effect=_NodeProcess.send) as send:
        yield send


def test_a_service_and_a_secret_from_a_newer_cdk8s_plus(sim):
    result = sim.verify(SimulatedRequest(url=URL), status=200)
    assert (result.backend, result.upstream.path, result.redirects) == ("default/web", "/cart", None)


def test_a_result_costs_only_what_is_read(sim, trips):
    assert sim.send(url=URL).status == 200
    assert trips.call_count == 2


def test_a_series_costs_the_same_at_any_length(sim, trips):
    series = sim.send_many(SimulatedRequest(url=URL), 1000)
    assert series.statuses == [200] * 1000
    assert series.results[-1].backend == "default/web"
    assert trips.call_count == 4
