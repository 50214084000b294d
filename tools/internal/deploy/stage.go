package deploy

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/plugin/binaryhost"
)

const projectFile = "Pulumi.yaml"

// stage is a job's program, with its plugins and policy packs beside it.
type stage struct {
	*folder
	// components and policies are those that are in source form, and so need installing.
	components, policies []*folder
	// policyPaths has every policy pack, as the CLI takes it.
	policyPaths []string
	// ownPlugins are the names of those that the program's settings supply.
	ownPlugins []string
}

// newStage reads a job's project, and lays out what it needs. The caller may edit its settings before write.
func newStage(job *Job, dir string) (*stage, error) {
	p, err := openProgram(job)
	if err != nil {
		return nil, err
	}
	s, plugins := &stage{}, job.Plugins
	if job.Binary != "" {
		host, err := useBinary(p, job.Binary)
		if err != nil {
			return nil, err
		}
		plugins = append(slices.Clip(plugins), host)
	}
	// The project holds the SDKs of these already.
	if err := p.DropPackages(func(name string, _ workspace.PackageSpec) bool {
		return slices.Contains(job.Packages, name) || job.Binary != ""
	}); err != nil {
		return nil, err
	}
	if s.folder, err = newFolder(p, dir); err != nil {
		return nil, err
	}
	return s, cmp.Or(s.addPlugins(job, plugins), s.addPolicies(job.Policies))
}

// openProgram calls the settings Pulumi.yaml, since the CLI gives a stack's file the same extension.
func openProgram(job *Job) (*ecosystem.Project, error) {
	files, err := fileset.ReadDir(job.Project)
	if err != nil {
		return nil, err
	}
	p, err := ecosystem.OpenProject(files, ecosystem.ProjectFiles...)
	if err != nil {
		return nil, err
	}
	settings, err := textfile.Decode(files[p.SettingsFile])
	delete(files, p.SettingsFile)
	for _, name := range files.Names() {
		// Only stack_config counts.
		if isStack, _ := path.Match("Pulumi.*.yaml", path.Base(name)); isStack && path.Dir(name) == p.Root() {
			delete(files, name)
		}
	}
	p.SettingsFile = path.Join(p.Root(), projectFile)
	files[p.SettingsFile] = settings
	return p, err
}

// useBinary makes a project run an executable among its runfiles, and returns the host for that.
func useBinary(p *ecosystem.Project, binary string) (Plugin, error) {
	binary, err := filepath.Abs(binary)
	if err != nil {
		return Plugin{}, err
	}
	tool, err := os.Executable()
	if err != nil {
		return Plugin{}, fmt.Errorf("finding the language host for %s: %w", binary, err)
	}
	delete(p.Files, path.Join(p.Dir, ecosystem.BinaryDir, filepath.Base(binary)))
	p.Runtime = workspace.NewProjectRuntimeInfo(binaryhost.Runtime, map[string]any{"binary": binary})
	return Plugin{Kind: "language", Name: binaryhost.Runtime, Executable: tool}, p.Set("runtime", p.Runtime)
}

// folders returns all that run when the program does, and last the program's own.
func (s *stage) folders() []*folder {
	return slices.Concat(s.policies, s.components, []*folder{s.folder})
}

func (s *stage) write() error {
	for _, f := range s.folders() {
		if err := f.write(); err != nil {
			return err
		}
	}
	return os.MkdirAll(s.path(s.Dir), 0o755)
}
