// Synthesizes a canary release, and replays requests through the YAML that it wrote.
package main

import (
	"fmt"

	"github.com/aws/jsii-runtime-go"
	gw "github.com/cdk8s-gateway/cdk8s-gateway-go/cdk8sgateway"
	"github.com/cdk8s-team/cdk8s-core-go/cdk8s/v2"
	kplus "github.com/cdk8s-team/cdk8s-plus-go/cdk8splus28/v2"
)

func deploy(chart cdk8s.Chart, name string, image string) gw.Backend {
	deployment := kplus.NewDeployment(chart, &name, &kplus.DeploymentProps{
		Containers: &[]*kplus.ContainerProps{{Image: &image, PortNumber: jsii.Number(8080)}},
	})
	service := deployment.ExposeViaService(&kplus.DeploymentExposeViaServiceOptions{Name: &name})
	return gw.Backend_FromService(service, nil)
}

func main() {
	defer jsii.Close()

	app := cdk8s.NewApp(nil)
	chart := cdk8s.NewChart(app, jsii.String("shop"), nil)
	gw.NewCanaryRoute(chart, jsii.String("Web"), &gw.CanaryRouteProps{
		Gateway:   gw.NewApigGateway(chart, jsii.String("Gateway"), &gw.ApigGatewayProps{Name: jsii.String("shop")}),
		Hosts:     jsii.Strings("shop.example.com"),
		Stable:    deploy(chart, "web-v1", "example.com/shop/web:1.9"),
		Canary:    deploy(chart, "web-v2", "example.com/shop/web:2.0"),
		Percent:   jsii.Number(10),
		Overrides: &[]gw.Match{gw.Match_Header(jsii.String("x-canary"), jsii.String("always"))},
	})
	app.Synth()

	// A failed expectation panics, with the request's trace.
	sim := gw.Simulator_FromPaths(&[]*string{app.Outdir()}, nil)
	url := jsii.String("http://shop.example.com/")
	visitors := sim.VerifyMany(&gw.SimulatedRequest{Url: url}, jsii.Number(1000), &gw.Expectation{
		Split: &map[string]*float64{"default/web-v1": jsii.Number(0.9), "default/web-v2": jsii.Number(0.1)},
	}, nil)
	tester := sim.Verify(
		&gw.SimulatedRequest{Url: url, Headers: &map[string]*string{"x-canary": jsii.String("always")}},
		&gw.Expectation{Status: jsii.Number(200), Backend: jsii.String("default/web-v2")},
	)
	fmt.Printf("%v of 1000 visitors get the canary\n", *(*visitors.ByBackend())["default/web-v2"])
	fmt.Printf("a tester gets %v\n", *tester.Backend())
}
