package pypi

import (
	"bytes"
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// itself is the requirement by which pip installs a copy of the project.
var itself = regexp.MustCompile(`^\./?(\[|$)`)

// Stage implements ecosystem.Stager. Any environment outside the project would outlive it, with its SDKs.
func (Language) Stage(p *ecosystem.Project, top string) (ecosystem.Staging, error) {
	own, err := readOwnProject(p)
	if err != nil {
		return ecosystem.Staging{}, err
	}
	manifests, home := p.Named(pyprojectFile), p.Dir
	var statements []string
	if file := p.Nearest(requirementsFile); file != "" {
		var files []string
		files, statements, err = readRequirements(p, file)
		manifests, home = append(manifests, files...), path.Dir(file)
	}
	client := clientOf(p, own)
	if own != nil && client != pip {
		home = path.Dir(own.file)
	}
	wheels, moveErr := p.NameByContent(home, ".whl", manifests)

	environment := path.Join(home, "venv")
	staging := ecosystem.Staging{
		Inputs: slices.Concat(manifests, p.Named(".python-version", "poetry.lock", "poetry.toml", "uv.lock", "uv.toml"),
			p.PathDependencies(manifests, pyprojectFile, "setup.py")),
		Options: map[string]string{"toolchain": client, "virtualenv": filepath.Join(top, environment)},
	}
	if slices.ContainsFunc(statements, func(line string) bool { return itself.MatchString(withoutComment(line)) }) {
		staging.Inputs = p.Files.Names()
	}
	if client == poetry {
		environment = path.Join(home, ".venv")
		staging.Env = []string{"POETRY_VIRTUALENVS_CREATE=true", "POETRY_VIRTUALENVS_IN_PROJECT=true"}
		staging.Unset = []string{"CONDA_PREFIX", "VIRTUAL_ENV"} // Poetry would install into an active environment.
		if own == nil {
			// The host converts requirements.txt for Poetry, and then takes only absolute paths.
			err = cmp.Or(err, p.Edit(path.Join(home, requirementsFile), func(text []byte) ([]byte, error) {
				return bytes.ReplaceAll(text, []byte("./"+ecosystem.VendorDir), []byte(filepath.Join(top, home, ecosystem.VendorDir))), nil
			}))
		}
		if len(wheels) > 0 && p.Nearest("poetry.lock") != "" {
			staging.Prepare = []string{poetry, "update", "--lock", "--no-interaction"}
			for _, wheel := range wheels {
				staging.Prepare = append(staging.Prepare, requiredName(wheel))
			}
		}
	}
	// Where there is only a requirements.txt, the host writes a pyproject.toml once, and reads only that from then on.
	staging.Installed = []string{environment, path.Join(home, pyprojectFile), path.Join(home, "poetry.lock"), path.Join(home, "uv.lock")}
	return staging, cmp.Or(err, moveErr)
}
