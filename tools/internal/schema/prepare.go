package schema

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	pb "rules_pulumi_codegen/proto"
)

// Normalize checks a schema's names and takes its version out, so that a new one leaves
// the members' work cached. It returns the package as the file alone describes it.
func Normalize(doc *Document) (*pb.Package, error) {
	if err := doc.CheckNames(); err != nil {
		return nil, err
	}
	info, err := doc.Info()
	if err != nil {
		return nil, err
	}
	delete(doc.Fields, "version")
	doc.LocalizeSelfReferences(info.Name)
	references, err := doc.References()
	if err != nil {
		return nil, err
	}
	pkg := &pb.Package{
		Name:       info.Name,
		Version:    info.Version,
		Plugin:     &pb.Plugin{Name: info.Name, DownloadUrl: info.PluginDownloadURL},
		Header:     string(doc.Header().Bytes()),
		References: references,
	}
	if p := info.ServedBy(); p != nil {
		version, err := ParseVersion(p.BaseProvider.Version)
		if err != nil {
			field := "parameterization"
			if p == info.ExtensionParameterization {
				field = "extensionParameterization"
			}
			return nil, doc.Errorf(Pointer(field, "baseProvider", "version"), "%w", err)
		}
		pkg.Plugin.Name, pkg.Plugin.Version = p.BaseProvider.Name, version.String()
		pkg.Plugin.Terraform = p.terraformProvider()
	}
	return pkg, nil
}

// terraformProvider returns nil unless the parameter is the bridge's, and names a provider in a registry.
func (p *Parameterization) terraformProvider() *pb.TerraformProvider {
	var parameter struct {
		Remote *struct{ URL, Version string }
	}
	if p.BaseProvider.Name != "terraform-provider" || json.Unmarshal(p.Parameter, &parameter) != nil || parameter.Remote == nil {
		return nil
	}
	return &pb.TerraformProvider{Source: parameter.Remote.URL, Version: parameter.Remote.Version}
}

// Versions are the sources of a version, from the strongest to the weakest. The
// schema's own comes last. Status and Flag must agree.
type Versions struct {
	// Status is Bazel's stable workspace status, and is empty in an unstamped build.
	Status, StatusKey string
	Flag              string
	Literal           string
	// Variable says that Status or Flag is meant to give the real version.
	Variable bool
}

// SettleVersion chooses the version of a package that Normalize returned.
func SettleVersion(pkg *pb.Package, versions Versions) error {
	stamped, err := versions.stamped()
	if err != nil {
		return fmt.Errorf("%s: %w", pkg.GetLabel(), err)
	}
	if stamped != "" && versions.Flag != "" && strings.TrimPrefix(stamped, "v") != strings.TrimPrefix(versions.Flag, "v") {
		return fmt.Errorf("%s: version_flag gives the version %s, and %s in the workspace status gives %s; drop the flag, or add --nostamp",
			pkg.GetLabel(), versions.Flag, versions.StatusKey, stamped)
	}
	variable := cmp.Or(stamped, versions.Flag)
	pkg.PlaceholderVersion = versions.Variable && variable == ""
	pkg.Version = cmp.Or(variable, versions.Literal, pkg.GetVersion())
	if pkg.GetVersion() != "" {
		version, err := ParseVersion(pkg.GetVersion())
		if err != nil {
			return fmt.Errorf("%s: version: %w", pkg.GetLabel(), err)
		}
		pkg.Version = version.String()
	}
	pkg.Plugin.Version = cmp.Or(pkg.GetPlugin().GetVersion(), pkg.GetVersion())

	header, err := HeaderOf(pkg)
	if err != nil {
		return err
	}
	info, err := header.Info()
	if err == nil && pkg.GetVersion() == "" && info.SupportsPack() {
		return fmt.Errorf(`%s: a package that is parameterized or has meta.supportPack needs a version; set version = "1.2.3" on the target`, pkg.GetLabel())
	}
	return err
}

func (v Versions) stamped() (string, error) {
	if v.Status == "" {
		return "", nil
	}
	for line := range strings.Lines(v.Status) {
		if key, value, _ := strings.Cut(strings.TrimSpace(line), " "); key == v.StatusKey && value != "" {
			return value, nil
		}
	}
	return "", fmt.Errorf("the build is stamped, but the workspace status has no value for %s; print one from --workspace_status_command.\n"+
		"If that command reads git tags, look at what `git status` lists: commit your changes, and add other files to .gitignore. Then tag the commit, or fetch the tags", v.StatusKey)
}

// ShardVersion is all that a module's code shows of the version: Go's import
// paths hold its major part.
func ShardVersion(pkg *pb.Package) string {
	if major, _, found := strings.Cut(pkg.GetVersion(), "."); found {
		return major + ".0.0"
	}
	return ""
}
