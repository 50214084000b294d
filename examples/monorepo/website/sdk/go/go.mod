module example.com/pulumi-website/sdk/go

go 1.26

require (
	example.com/pulumi-disk/sdk/go v1.0.0-dev
	github.com/pulumi/pulumi/sdk/v3 v3.274.0
)
