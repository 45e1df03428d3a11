module example.com/shop

go 1.25

// `npm run package:local` builds these three. Run `go mod tidy` after it.
replace (
	github.com/cdk8s-gateway/cdk8s-gateway-go/cdk8sgateway => ../../dist/go/cdk8sgateway
	github.com/cdk8s-team/cdk8s-core-go/cdk8s/v2 => ../../dist/go/cdk8s
	github.com/cdk8s-team/cdk8s-plus-go/cdk8splus28/v2 => ../../dist/go/cdk8splus28
)
