// Package sdk is the work behind pulumi_sdk: describing an SDK, generating its
// sources in parts, and packing them. What differs by language is in ecosystem.
package sdk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/blang/semver"
	"google.golang.org/protobuf/proto"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// DescribeRequest is the input of Describe.
type DescribeRequest struct {
	Label        string
	Package      *pb.Package
	Languages    []string
	GoModulePath string
	// Direct are the local dependencies, and Transitive are they and theirs.
	Direct, Transitive []*pb.Sdk
	// Loader has the schemas that Package refers to.
	Loader *catalog.Catalog
}

// Describe settles an SDK's names and dependencies, and refuses a set of local
// dependencies that cannot be installed together.
func Describe(request DescribeRequest) (*pb.Sdk, error) {
	sdk := &pb.Sdk{Label: request.Label, Package: request.Package}
	if err := CheckDistinct(append(slices.Clone(request.Transitive), sdk)); err != nil {
		return nil, err
	}
	var err error
	if sdk.Artifacts, err = Artifacts(request.Package, request.Languages); err != nil {
		return nil, err
	}
	if artifact := ecosystem.FindArtifact(sdk.GetArtifacts(), "go"); artifact != nil {
		artifact.Name = cmp.Or(request.GoModulePath, artifact.GetName())
	}

	dependencies := map[string]*pb.Dependency{}
	addLocal := func(local *pb.Sdk) {
		name := local.GetPackage().GetName()
		dependencies[name] = &pb.Dependency{Name: name, Local: true, Artifacts: local.GetArtifacts()}
	}
	for _, local := range request.Direct {
		addLocal(local)
	}
	for _, reference := range request.Package.GetReferences() {
		pkg, err := resolve(request.Loader, reference)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", request.Package.GetLabel(), err)
		}
		i := slices.IndexFunc(request.Transitive, func(local *pb.Sdk) bool { return local.GetPackage().GetName() == pkg.GetName() })
		if i >= 0 {
			addLocal(request.Transitive[i])
			continue
		}
		artifacts, err := Artifacts(pkg, request.Languages)
		if err != nil {
			return nil, err
		}
		dependencies[pkg.GetName()] = &pb.Dependency{Name: pkg.GetName(), Artifacts: artifacts}
	}
	for _, name := range slices.Sorted(maps.Keys(dependencies)) {
		sdk.Dependencies = append(sdk.Dependencies, dependencies[name])
	}
	return sdk, nil
}

// Timeless returns a description without what changes from release to release and shows only in package-wide files.
func Timeless(description *pb.Sdk) (*pb.Sdk, error) {
	timeless := proto.CloneOf(description)
	pkg := timeless.GetPackage()
	header, err := schema.FromNormal(pkg.GetLabel(), []byte(pkg.GetHeader()))
	if err != nil {
		return nil, err
	}
	header.DropProse()
	timeless.Package = &pb.Package{Name: pkg.GetName(), Label: pkg.GetLabel(), Version: schema.ShardVersion(pkg), Header: string(header.Bytes())}
	timeless.Artifacts = nil
	return timeless, nil
}

// resolve returns the package that serves a reference, with the reference's version if it has none.
func resolve(l *catalog.Catalog, reference *pb.Reference) (*pb.Package, error) {
	var wanted *semver.Version
	if version, err := semver.Parse(reference.GetVersion()); err == nil {
		wanted = &version
	}
	pkg, err := l.Package(reference.GetName(), wanted)
	if err != nil {
		return nil, err
	}
	pkg = proto.CloneOf(pkg)
	pkg.Version = cmp.Or(pkg.GetVersion(), reference.GetVersion())
	return pkg, nil
}

// CheckDistinct refuses two targets that supply one package.
func CheckDistinct(sdks []*pb.Sdk) error {
	byName := map[string]*pb.Sdk{}
	for _, sdk := range sdks {
		name := sdk.GetPackage().GetName()
		if other := byName[name]; other != nil && other.GetLabel() != sdk.GetLabel() {
			return catalog.Conflict(name, other.GetLabel(), other.GetPackage().GetVersion(), sdk.GetLabel(), sdk.GetPackage().GetVersion())
		}
		byName[name] = sdk
	}
	return nil
}

// Artifacts returns a package's identity in those of the languages that are built in.
func Artifacts(pkg *pb.Package, names []string) ([]*pb.Artifact, error) {
	header, err := schema.HeaderOf(pkg)
	if err != nil {
		return nil, err
	}
	var artifacts []*pb.Artifact
	for _, name := range slices.Sorted(slices.Values(names)) {
		if packager, builtIn := builtin.Packagers[name]; builtIn {
			artifact := &pb.Artifact{Language: name}
			if artifact.Name, artifact.Version, err = packager.Identify(header); err != nil {
				return nil, err
			}
			artifacts = append(artifacts, artifact)
		}
	}
	return artifacts, nil
}

// view returns a described SDK as one language sees it.
func view(description *pb.Sdk, name string, generators Generators) (ecosystem.Ecosystem, ecosystem.SDK, error) {
	sdk := ecosystem.SDK{SchemaLabel: description.GetPackage().GetLabel()}
	packager, err := generators.ecosystem(name)
	if err != nil {
		return nil, sdk, err
	}
	artifact := ecosystem.FindArtifact(description.GetArtifacts(), name)
	sdk.Name, sdk.Version = artifact.GetName(), artifact.GetVersion()
	for _, dependency := range description.GetDependencies() {
		artifact := ecosystem.FindArtifact(dependency.GetArtifacts(), name)
		sdk.Dependencies = append(sdk.Dependencies, ecosystem.Dependency{
			Package: dependency.GetName(), Name: artifact.GetName(), Version: artifact.GetVersion(), Local: dependency.GetLocal(),
			WrappedFile: artifact.GetWrappedFile(),
		})
	}
	if sdk.Header, err = schema.HeaderOf(description.GetPackage()); err != nil {
		return nil, sdk, err
	}
	if err := packager.Declare(sdk.Header, sdk.Dependencies); err != nil {
		return nil, sdk, err
	}
	sdk.Info, err = sdk.Header.Info()
	return packager, sdk, err
}
