"""Times calls into the library from Python. Prints the median milliseconds of each, as JSON."""

import json
from statistics import median
from time import perf_counter

from cdk8s import Testing
from cdk8s_gateway import ApigGateway, Backend, PathMatch, Route, SimulatedRequest, Simulator

URL = "http://shop.example.com/r0/cart"


def chart_with(routes):
    chart = Testing.chart()
    gateway = ApigGateway(chart, "Gateway", name="shop")
    backend = Backend.from_service_name("api", 80)
    for index in range(routes):
        path = PathMatch.prefix(f"/r{index}")
        Route(chart, f"Route{index}", gateway=gateway, hosts=["shop.example.com"], path=path, backend=backend)
    return chart


def median_ms(work, rounds):
    def once():
        start = perf_counter()
        work()
        return (perf_counter() - start) * 1000

    return median(once() for _ in range(rounds))


chart = chart_with(10)
sim = Simulator.from_chart(chart)
request = SimulatedRequest(url=URL)
calls = {
    "a round trip to Node.js": (lambda: chart.namespace, 500),
    "send, and read the status": (lambda: sim.send(url=URL).status, 500),
    "verify": (lambda: sim.verify(request, status=200), 500),
    "send_many of 1,000, and read by_backend": (lambda: sim.send_many(request, 1000).by_backend, 5),
    "construct 1,000 routes": (lambda: chart_with(1000), 3),
}
print(json.dumps({name: median_ms(*call) for name, call in calls.items()}))
