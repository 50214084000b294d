module example.com/pulumi-website/sdk/go

go 1.25

require (
	example.com/pulumi-disk/sdk/go v1.0.0-dev
	github.com/pulumi/pulumi/sdk/v3 v3.30.0
)
