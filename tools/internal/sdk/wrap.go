package sdk

import (
	"fmt"
	"maps"
	"slices"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
)

// Wrap describes artifacts that already exist, given as files by language, and
// lays them out as Pack would. A request without a Package is for the core SDK.
func Wrap(request DescribeRequest, artifacts map[string]fileset.Files) (*pb.Sdk, map[string]ecosystem.Packed, error) {
	names := slices.Sorted(maps.Keys(artifacts))
	isCore := request.Package == nil
	if isCore {
		request.Package = &pb.Package{Name: "pulumi", Label: request.Label, Header: `{"name":"pulumi"}`}
	}
	request.Languages = names
	description, err := Describe(request)
	if err != nil {
		return nil, nil, err
	}

	packs := map[string]ecosystem.Packed{}
	for _, artifact := range description.GetArtifacts() {
		name := artifact.GetLanguage()
		inspector := builtin.Packagers[name]
		expected := ecosystem.Identity{Name: artifact.GetName(), Version: artifact.GetVersion()}
		if isCore {
			expected.Name = inspector.CoreName()
		}
		found, packed, err := inspector.Inspect(artifacts[name], expected)
		if err == nil {
			err = checkIdentity(found, expected, request.Package, isCore)
		}
		if err == nil {
			err = fileset.CheckNames(packed.Files.Names())
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %s: %w", request.Label, name, err)
		}
		artifact.Name, artifact.Version, artifact.WrappedFile, packs[name] = found.Name, found.Version, packed.Primary, packed
	}
	return description, packs, nil
}

// checkIdentity refuses an artifact that the code generated from the schema would not import.
func checkIdentity(found, expected ecosystem.Identity, pkg *pb.Package, isCore bool) error {
	switch {
	case found.Name != expected.Name && isCore:
		return fmt.Errorf("the artifact is %q and not the core SDK, %q; set schema to its pulumi_schema", found.Name, expected.Name)
	case found.Name != expected.Name:
		return fmt.Errorf("the artifact is %q, but %s describes %q; use the matching artifact, or name it in the schema's language settings",
			found.Name, pkg.GetLabel(), expected.Name)
	case found.Version == "":
		return fmt.Errorf("the artifact %q has no version", found.Name)
	case expected.Version != "" && found.Version != expected.Version:
		return fmt.Errorf("the artifact has version %s, but %s has %s; make them agree", found.Version, pkg.GetLabel(), expected.Version)
	}
	return nil
}
