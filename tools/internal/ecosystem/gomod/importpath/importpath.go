// Package importpath predicts the import path that Pulumi's Go generator gives an
// SDK whose schema names none. It imports nothing, since Gazelle links it too.
package importpath

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// Package is what the path depends on. Only Name is needed.
type Package struct {
	Name, Namespace, Repository, Version string
	SupportsPack                         bool
}

// Default returns the root package's path.
func (p Package) Default() string {
	root := "example.com/pulumi-" + p.Name
	if repository, err := url.Parse(p.Repository); err == nil && p.Repository != "" {
		root = repository.Host + repository.Path
	} else if p.Namespace != "" {
		root = fmt.Sprintf("github.com/%s/pulumi-%s", p.Namespace, p.Name)
	}
	majorSuffix := ""
	majorText, _, _ := strings.Cut(strings.TrimPrefix(p.Version, "v"), ".")
	if major, err := strconv.Atoi(majorText); err == nil && major > 1 {
		majorSuffix = "/v" + majorText
	}
	last := strings.ReplaceAll(p.Name, "-", "")
	if p.SupportsPack {
		return root + "/sdk/go" + majorSuffix + "/" + last
	}
	return root + "/sdk" + majorSuffix + "/go/" + last
}
