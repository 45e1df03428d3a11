package com.example.shop;

import io.github.cdk8sgateway.ApigGateway;
import io.github.cdk8sgateway.Backend;
import io.github.cdk8sgateway.CanaryRoute;
import io.github.cdk8sgateway.Expectation;
import io.github.cdk8sgateway.Match;
import io.github.cdk8sgateway.SendResult;
import io.github.cdk8sgateway.SeriesResult;
import io.github.cdk8sgateway.SimulatedRequest;
import io.github.cdk8sgateway.Simulator;
import java.util.List;
import java.util.Map;
import org.cdk8s.App;
import org.cdk8s.Chart;
import org.cdk8s.plus28.ContainerProps;
import org.cdk8s.plus28.Deployment;
import org.cdk8s.plus28.DeploymentExposeViaServiceOptions;

/** Synthesizes a canary release, and replays requests through the YAML that it wrote. */
public final class Main {
    public static void main(String[] args) {
        App app = new App();
        Chart chart = new Chart(app, "shop");
        CanaryRoute.Builder.create(chart, "Web")
            .gateway(ApigGateway.Builder.create(chart, "Gateway").name("shop").build())
            .hosts(List.of("shop.example.com"))
            .stable(deploy(chart, "web-v1", "example.com/shop/web:1.9"))
            .canary(deploy(chart, "web-v2", "example.com/shop/web:2.0"))
            .percent(10)
            .overrides(List.of(Match.header("x-canary", "always")))
            .build();
        app.synth();

        // A failed expectation throws, with the request's trace.
        Simulator sim = Simulator.fromPaths(List.of(app.getOutdir()));
        String url = "http://shop.example.com/";
        SeriesResult visitors = sim.verifyMany(
            SimulatedRequest.builder().url(url).build(),
            1000,
            Expectation.builder().split(Map.of("default/web-v1", 0.9, "default/web-v2", 0.1)).build());
        SendResult tester = sim.verify(
            SimulatedRequest.builder().url(url).headers(Map.of("x-canary", "always")).build(),
            Expectation.builder().status(200).backend("default/web-v2").build());
        System.out.println(visitors.getByBackend().get("default/web-v2") + " of 1000 visitors get the canary");
        System.out.println("a tester gets " + tester.getBackend());
    }

    private static Backend deploy(Chart chart, String name, String image) {
        Deployment deployment = Deployment.Builder.create(chart, name)
            .containers(List.of(ContainerProps.builder().image(image).portNumber(8080).build()))
            .build();
        return Backend.fromService(
            deployment.exposeViaService(DeploymentExposeViaServiceOptions.builder().name(name).build()));
    }
}
