package maven

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Stage implements ecosystem.Stager. Maven would copy a local SDK into the user's repository, and never look
// again. So the project's repository becomes the local one, and from Maven 3.9 on the user's serves behind it.
func (Language) Stage(p *ecosystem.Project, _ string) (ecosystem.Staging, error) {
	pom := p.Nearest(projectFile)
	if pom == "" {
		return ecosystem.Staging{Inputs: p.Named(gradleFiles...)}, nil
	}
	repository, config := path.Join(path.Dir(pom), repositoryPath), path.Join(path.Dir(pom), ".mvn/maven.config")
	p.Files[config] = fmt.Appendf(bytes.TrimSpace(p.Files[config]), "\n-Dmaven.repo.local=%s\n", ecosystem.Relative(p.Dir, repository))
	if home, err := os.UserHomeDir(); err == nil {
		p.Files[config] = fmt.Appendf(p.Files[config], "-Dmaven.repo.local.tail=%s\n", filepath.Join(home, ".m2", "repository"))
	}
	return ecosystem.Staging{
		Inputs:    slices.Concat(p.Named(projectFile), p.Under(repository)),
		Installed: []string{path.Join(path.Dir(pom), "target")},
	}, nil
}
