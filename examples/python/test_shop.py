from pathlib import Path

import pytest
from cdk8s import App
from cdk8s_gateway import Expectation, SimulatedRequest, Simulator, UpstreamExpectation

from shop import Shop

URL = "http://shop.example.com/"


@pytest.fixture(params=["chart", "written YAML"])
def sim(request):
    """Each test runs on the chart itself, and on what `cdk8s synth` wrote."""
    if request.param == "chart":
        return Simulator.from_chart(Shop(App(), "shop"))
    return Simulator.from_paths([str(Path(__file__).parent / "dist")])


def test_one_visitor_in_ten_gets_the_new_version(sim):
    split = {"default/web-v1": 0.9, "default/web-v2": 0.1}
    sim.verify_many(SimulatedRequest(url=URL), 1000, Expectation(split=split))


def test_testers_always_get_the_new_version(sim):
    series = sim.send_many(SimulatedRequest(url=URL, headers={"x-canary": "always"}), 50)
    assert series.by_backend == {"default/web-v2": 50}


@pytest.mark.parametrize("language, currency", [("de-AT", "EUR"), ("en-US", "USD")])
def test_the_script_picks_a_currency(sim, language, currency):
    request = SimulatedRequest(url=URL, headers={"accept-language": language})
    sim.verify(request, status=200, upstream=UpstreamExpectation(headers={"x-currency": currency}))


def test_a_failure_says_what_happened(sim):
    with pytest.raises(RuntimeError, match="status: expected 200, got 404"):
        sim.verify(SimulatedRequest(url="http://blog.example.com/"), status=200)
