// Package tfgen runs a bridged provider's own tfgen in a folder that holds only declared inputs.
//
// tfgen reads the upstream provider's docs from the path that the provider sets as UpstreamRepoPath, or else
// from the folder that `go mod download` prints when it is run in provider/. To convert examples it runs the
// pulumi on PATH, which runs the Terraform converter, and both start the plugins that the examples use.
package tfgen

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/runfiles"
	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/plugin/provider"
)

const (
	// GoExecutable is the name under which tfgen starts this tool, which then calls AnswerAsGo.
	GoExecutable = "go"

	docsVariable = "RULES_PULUMI_CODEGEN_TFGEN_DOCS"
	metadataFile = "bridge-metadata.json"
	maxWarnings  = 10
)

// Request is one run of tfgen.
type Request struct {
	// Executable is tfgen's path, and Label is its target.
	Executable, Label string
	// Docs are the paths of the upstream provider's docs, and DocsPath is where their repository is laid.
	Docs     []string
	DocsPath string
	// Data is laid in the folder where tfgen starts.
	Data fileset.Tree
	// Programs are put on PATH, by name. The examples are converted if pulumi is among them.
	Programs map[string]string
	// Plugins are the executables of the other providers that the examples use. Each has its plugin's name.
	Plugins []string
	// Wanted names the files that tfgen must write.
	Wanted   []string
	Warnings io.Writer
}

// Run returns the files that are wanted.
func Run(ctx context.Context, r Request) (fileset.Files, error) {
	docs, err := findDocs(r.Docs)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "tfgen")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	cmd, err := r.prepare(ctx, scratch, docs)
	if err != nil {
		return nil, err
	}
	var log bytes.Buffer
	tail := new(plugin.Tail)
	cmd.Stdout = io.MultiWriter(&log, tail)
	cmd.Stderr = cmd.Stdout
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("%s failed: %w%s", r.Label, err, tail.Report())
	}
	if missed := docs.missedIn(log.String()); len(missed)*2 > docs.count() {
		return nil, fmt.Errorf("%s did not find the docs in %s, such as %s; set docs_path to the provider's UpstreamRepoPath",
			r.Label, r.DocsPath, missed[0])
	}
	r.warn(log.String())

	files := fileset.Files{}
	for _, name := range r.Wanted {
		files[name], err = os.ReadFile(filepath.Join(scratch, "out", filepath.FromSlash(name)))
		switch isMissing := errors.Is(err, fs.ErrNotExist); {
		case isMissing && name == metadataFile:
			files[name] = []byte("{}") // A provider need not keep any.
		case isMissing:
			return nil, fmt.Errorf("%s wrote no %s%s", r.Label, name, tail.Report())
		case err != nil:
			return nil, err
		}
	}
	return files, nil
}

// prepare fills the scratch folder, and returns the command.
func (r *Request) prepare(ctx context.Context, scratch string, docs docs) (*exec.Cmd, error) {
	if !filepath.IsLocal(r.DocsPath) {
		return nil, fmt.Errorf("docs_path must stay inside the folder where tfgen starts, and %s does not", r.DocsPath)
	}
	work, bin, home := filepath.Join(scratch, "work"), filepath.Join(scratch, "bin"), filepath.Join(scratch, "home")
	upstream := filepath.Join(work, r.DocsPath)
	for _, dir := range []string{filepath.Join(work, "provider"), upstream, home} {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(copyTree(r.Data, work), copyTree(fileset.Tree(docs), upstream), r.linkPrograms(bin), r.installPlugins(ctx, home)); err != nil {
		return nil, err
	}
	executable, err := filepath.Abs(r.Executable)
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, executable, "schema", "--out", filepath.Join(scratch, "out"))
	if r.Programs["pulumi"] == "" {
		cmd.Args = append(cmd.Args, "--skip-examples")
	}
	if len(docs) == 0 {
		cmd.Args = append(cmd.Args, "--skip-docs")
	}
	cmd.Dir = work
	cmd.Env = append(cmd.Environ(),
		"PATH="+strings.Join(append([]string{bin}, filepath.SplitList(os.Getenv("PATH"))...), string(os.PathListSeparator)),
		"HOME="+home, "USERPROFILE="+home, "PULUMI_HOME="+home,
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true", "PULUMI_DISABLE_REGISTRY_RESOLVE=true", "PULUMI_SKIP_UPDATE_CHECK=true",
		docsVariable+"="+upstream)
	return cmd, nil
}

func copyTree(tree fileset.Tree, dir string) error {
	files, err := tree.Read()
	if err != nil {
		return err
	}
	return files.WriteTo(dir)
}

func (r *Request) linkPrograms(bin string) error {
	tool, err := os.Executable()
	if err != nil {
		return err
	}
	programs := map[string]string{GoExecutable: tool}
	maps.Copy(programs, r.Programs)
	for name, program := range programs {
		if runtime.GOOS == "windows" {
			name += ".exe"
		}
		if err := link(program, bin, name); err != nil {
			return err
		}
	}
	return nil
}

// installPlugins lays them out as `pulumi plugin install` would. The converter asks no plugin on PATH for its Terraform names.
func (r *Request) installPlugins(ctx context.Context, home string) error {
	for _, executable := range r.Plugins {
		reported, err := provider.GetVersion(ctx, executable)
		if err != nil {
			return err
		}
		version, _ := semver.ParseTolerant(reported) // An unstamped build is 0.0.0.
		name := filepath.Base(executable)
		folder := strings.TrimSuffix(strings.TrimPrefix(name, "pulumi-"), ".exe") + "-v" + version.String()
		if err := link(executable, filepath.Join(home, "plugins", folder), name); err != nil {
			return err
		}
	}
	return nil
}

func link(executable, dir, name string) error {
	executable, err := filepath.Abs(executable)
	if err != nil {
		return err
	}
	return runfiles.Link(executable, filepath.Join(dir, name))
}

// warn passes on the first warnings. A large provider has thousands.
func (r *Request) warn(log string) {
	warnings := slices.DeleteFunc(strings.Split(log, "\n"), func(line string) bool { return !strings.HasPrefix(line, "warning: ") })
	for _, warning := range warnings[:min(len(warnings), maxWarnings)] {
		fmt.Fprintf(r.Warnings, "%.400s\n", warning)
	}
	if len(warnings) > maxWarnings {
		fmt.Fprintf(r.Warnings, "%s gave %d more warnings.\n", r.Label, len(warnings)-maxWarnings)
	}
}

// AnswerAsGo answers the one question that tfgen asks the go command: where the upstream provider's module is.
func AnswerAsGo(args []string, stdout io.Writer) error {
	if len(args) != 4 || !slices.Equal(args[:3], []string{"mod", "download", "-json"}) {
		return fmt.Errorf("pulumi_tfgen has no go command to run %q with; give what it would produce in data", args)
	}
	return json.NewEncoder(stdout).Encode(map[string]string{"Dir": os.Getenv(docsVariable)})
}
