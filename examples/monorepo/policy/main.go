// A policy pack that keeps every file inside its project.
package main

import (
	"context"
	"log"
	"path/filepath"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/policyx"
)

func main() {
	policy := policyx.NewResourceValidationPolicy("local-files", policyx.ResourceValidationPolicyArgs{
		Description:      "A file lies inside its project.",
		EnforcementLevel: policyx.EnforcementLevelMandatory,
		ValidateResource: validate,
	})
	err := policyx.Main(func(*pulumi.Context) (policyx.PolicyPack, error) {
		return policyx.NewPolicyPack("files", semver.MustParse("1.0.0"), policyx.EnforcementLevelMandatory, []policyx.Policy{policy})
	})
	if err != nil {
		log.Fatal(err)
	}
}

func validate(_ context.Context, args policyx.ResourceValidationArgs) error {
	path := args.Resource.Properties.Get("path")
	if args.Resource.Type == "disk:fs:File" && path.IsString() && !filepath.IsLocal(path.AsString()) {
		args.Manager.ReportViolation(path.AsString()+" is outside the project.", "")
	}
	return nil
}
