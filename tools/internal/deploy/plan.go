package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// need is an entry of a program's requirements.
type need struct {
	Name, Version, DownloadURL string
	// TerraformProvider is what the bridge must run, or empty.
	TerraformProvider terraformNeed
}

// Inputs are the files that describe a job's program and plugins. The maps are by a plugin's label.
type Inputs struct {
	// Project is the program's directory, and Requirements lists what it needs.
	Project, Requirements string
	// Packages has each pulumi_plugin and pulumi_terraform_provider, and Schemas each component that is given as it is.
	Packages map[string]*pb.Package
	Schemas  map[string]string
	// Components lists what each component needs, in either form.
	Components map[string]string
}

// requirements is the list of a program or of a component.
type requirements struct {
	Packages, Plugins []need
	Incomplete        bool
}

// Plan completes a job with the names of its project, its packages and its plugins, and fails if it lacks a plugin.
func Plan(job *Job, in Inputs) error {
	project, err := openSettings(in.Project)
	if err != nil {
		return fmt.Errorf("%s: %w", job.Label, err)
	}
	job.Name = project.Name
	for i, plugin := range job.Plugins {
		if pkg := in.Packages[plugin.Label]; pkg != nil {
			plugin.Name, plugin.Version, plugin.Package = pkg.GetPlugin().GetName(), pkg.GetPlugin().GetVersion(), pkg.GetName()
		} else if file, isComponent := in.Schemas[plugin.Label]; isComponent {
			var schema struct{ Name string }
			if err := readJSON(file, &schema); err != nil {
				return err
			}
			plugin.Name = schema.Name
		}
		if j := slices.IndexFunc(job.Plugins[:i], plugin.clashes); j >= 0 {
			return fmt.Errorf("%s: %s and %s are both %s; drop one from plugins", job.Label, job.Plugins[j].Label, plugin.Label, plugin.subject())
		}
		job.Plugins[i] = plugin
	}

	var program requirements
	problems := []error{readJSON(in.Requirements, &program)}
	job.Incomplete = program.Incomplete
	for _, n := range program.Packages {
		job.Packages = append(job.Packages, n.Name)
	}
	problems = append(problems, job.claimPackages(project))
	for _, n := range program.Plugins {
		problems = append(problems, n.check(job, "the program"))
	}
	for _, label := range slices.Sorted(maps.Keys(in.Components)) {
		var component requirements
		problems = append(problems, readJSON(in.Components[label], &component))
		for _, n := range component.Plugins {
			if !slices.ContainsFunc(program.Plugins, n.sameAs) {
				problems = append(problems, n.check(job, "the component "+label))
			}
		}
	}
	return errors.Join(problems...)
}

// openSettings returns a project in which only the settings have their content.
func openSettings(dir string) (*ecosystem.Project, error) {
	tree := fileset.Tree{}
	if err := tree.Add(".", dir); err != nil {
		return nil, err
	}
	name, err := ecosystem.FindSettings(tree.Names(), ecosystem.ProjectFiles...)
	if err != nil || name == "" {
		return nil, cmp.Or(err, fmt.Errorf("the program has no %s; remove project = False from it", projectFile))
	}
	files := fileset.Files{}
	for other := range tree {
		files[other] = nil
	}
	if files[name], err = os.ReadFile(tree[name]); err != nil {
		return nil, err
	}
	return ecosystem.OpenProject(files, ecosystem.ProjectFiles...)
}

// claimPackages takes the entries of a project's packages that are served by the job's plugins away from
// `pulumi install`, which would download each plugin anew in order to generate its SDK.
func (job *Job) claimPackages(project *ecosystem.Project) error {
	for _, name := range slices.Sorted(maps.Keys(project.Packages)) {
		served := Plugin{Kind: resourceKind, Name: project.Packages[name].Source}
		if slices.Contains(job.Packages, name) || !slices.ContainsFunc(job.Plugins, served.overlaps) {
			continue
		}
		sdks := path.Join(project.Root(), "sdks")
		if !slices.ContainsFunc(project.Under(sdks), func(file string) bool { return strings.Contains(file, name+"/") }) {
			return fmt.Errorf("%s: %s lists the package %s, and the CLI would download its plugin to generate the SDK.\n"+
				"Give %s its pulumi_sdk in local_dependencies, or for YAML its schema or pulumi_terraform_provider in deps; or add %s/%[3]s to srcs",
				job.Label, project.SettingsFile, name, job.Program, sdks)
		}
		job.Packages = append(job.Packages, name)
	}
	return nil
}

func (p Plugin) overlaps(other Plugin) bool {
	return p.Kind == other.Kind && p.Name == other.Name && (p.Version == "" || other.Version == "" || p.Version == other.Version)
}

// clashes is overlaps, except that Terraform providers share their bridge.
func (p Plugin) clashes(other Plugin) bool {
	if p.Terraform == nil && other.Terraform == nil {
		return p.overlaps(other)
	}
	return p.subject() == other.subject() && p.Terraform.Label != other.Terraform.Label
}

func (p Plugin) subject() string {
	if p.Terraform != nil {
		return "the Terraform provider " + p.Terraform.Source + " " + p.Terraform.Version
	}
	return "the plugin " + p.Name
}

func (n need) sameAs(other need) bool {
	other.DownloadURL = n.DownloadURL
	return n == other
}

// check fails if the job lacks the plugin, and gives the lines to add. who is the one that needs it.
func (n need) check(job *Job, who string) error {
	if err := n.TerraformProvider.check(job, who); err != nil {
		return err
	}
	if slices.ContainsFunc(job.Plugins, Plugin{Kind: resourceKind, Name: n.Name, Version: n.Version}.overlaps) {
		return nil
	}
	has := "lacks it"
	for _, plugin := range job.Plugins {
		if plugin.Terraform != nil && plugin.Package == n.Name {
			return fmt.Errorf("%s: %s uses the package %s without saying where it is from; add %q to the deps of %s",
				job.Label, who, n.Name, strings.TrimPrefix(plugin.Label, "@@"), job.Program)
		}
		if plugin.Kind == resourceKind && plugin.Name == n.Name {
			has = fmt.Sprintf("has only %s, in %s", plugin.Version, plugin.Label)
		}
	}
	repository := strings.ReplaceAll(n.Name, "-", "_") + "_plugin"
	return fmt.Errorf(`%s needs the plugin %s, and plugins %s.
If it is built here, add its executable, pulumi-resource-%s, its component or its pulumi_plugin to plugins.
If it is published, add %q to plugins, and to MODULE.bazel:
    pulumi.plugin(name = %q, plugin = %q, version = %q%s)
    use_repo(pulumi, %[6]q)
In WORKSPACE, pulumi_plugin_repository takes the same. The next build prints the checksum to add`,
		job.Label+": "+who, strings.TrimSpace(n.Name+" "+n.Version), has, n.Name, "@"+repository, repository, n.Name, cmp.Or(n.Version, "<version>"), n.urlsAttribute())
}

// urlsAttribute spells a pluginDownloadURL as the CLI would read it. The tag's default is Pulumi's own place.
func (n need) urlsAttribute() string {
	const file = "/pulumi-resource-{plugin}-v{version}-{os}-{arch}.tar.gz"
	url := strings.NewReplacer("${NAME}", "{plugin}", "${VERSION}", "{version}", "${OS}", "{os}", "${ARCH}", "{arch}").Replace(strings.TrimSuffix(n.DownloadURL, "/"))
	switch scheme, rest, _ := strings.Cut(url, "://"); scheme {
	case "":
		return ""
	case "github":
		if rest = strings.TrimPrefix(rest, "api."); strings.Count(rest, "/") == 1 {
			rest += "/pulumi-{plugin}"
		}
		url = "https://" + rest + "/releases/download/v{version}"
	case "http", "https":
	default:
		url = "<where it is>"
	}
	return fmt.Sprintf(", urls = [%q]", url+file)
}
