package deploy

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
)

// need is an entry of a program's requirements.
type need struct{ Name, Version, DownloadURL string }

// Plan completes a job with the names of its program's packages and of its pulumi_plugin targets, whose packages are by label,
// and fails if the program, in the folder project, needs a plugin that the job lacks.
func Plan(job *Job, packages map[string]*pb.Package, project, requirementsFile string) error {
	if _, err := os.Stat(filepath.Join(project, projectFile)); err != nil {
		return fmt.Errorf("%s: the program has no %s; remove project = False from it", job.Label, projectFile)
	}
	for i, plugin := range job.Plugins {
		if pkg := packages[plugin.Label]; pkg != nil {
			plugin.Name, plugin.Version = pkg.GetPlugin().GetName(), pkg.GetPlugin().GetVersion()
		}
		if j := slices.IndexFunc(job.Plugins[:i], plugin.overlaps); j >= 0 {
			return fmt.Errorf("%s: %s and %s are both the plugin %s; drop one from plugins", job.Label, job.Plugins[j].Label, plugin.Label, plugin.Name)
		}
		job.Plugins[i] = plugin
	}
	content, err := os.ReadFile(requirementsFile)
	if err != nil {
		return err
	}
	var requirements struct{ Packages, Plugins []need }
	if err := json.Unmarshal(content, &requirements); err != nil {
		return err
	}
	for _, n := range requirements.Packages {
		job.Packages = append(job.Packages, n.Name)
	}
	var missing []error
	for _, n := range requirements.Plugins {
		if !slices.ContainsFunc(job.Plugins, Plugin{Kind: resourceKind, Name: n.Name, Version: n.Version}.overlaps) {
			missing = append(missing, n.explain(job))
		}
	}
	return errors.Join(missing...)
}

func (p Plugin) overlaps(other Plugin) bool {
	return p.Kind == other.Kind && p.Name == other.Name && (p.Version == "" || other.Version == "" || p.Version == other.Version)
}

func (n need) explain(job *Job) error {
	has := "lacks it"
	for _, plugin := range job.Plugins {
		if plugin.Kind == resourceKind && plugin.Name == n.Name {
			has = fmt.Sprintf("has only %s, in %s", plugin.Version, plugin.Label)
		}
	}
	repository := strings.ReplaceAll(n.Name, "-", "_") + "_plugin"
	return fmt.Errorf(`%s: the program needs the plugin %s, and plugins %s.
If it is built here, add its executable, pulumi-resource-%s, or its pulumi_plugin to plugins.
If it is published, add %q to plugins, and to MODULE.bazel:
    pulumi.plugin(name = %q, plugin = %q, version = %q%s)
    use_repo(pulumi, %[6]q)
In WORKSPACE, pulumi_plugin_repository takes the same. The next build prints the checksum to add`,
		job.Label, strings.TrimSpace(n.Name+" "+n.Version), has, n.Name, "@"+repository, repository, n.Name, cmp.Or(n.Version, "<version>"), n.urlsAttribute())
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
