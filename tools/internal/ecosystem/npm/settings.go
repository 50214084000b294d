package npm

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// settings are those of npm's that decide where a package ends up, and for whom.
type settings struct {
	Access, Registry, Tag string
	// all has every setting, such as a scope's registry.
	all map[string]any
}

func (s *settings) UnmarshalJSON(data []byte) error {
	type fields settings
	return cmp.Or(json.Unmarshal(data, (*fields)(s)), json.Unmarshal(data, &s.all))
}

// scopeRegistry returns the registry that is set for a package's scope, which npm prefers, or "".
func (s settings) scopeRegistry(name string) string {
	scope, _, _ := strings.Cut(name, "/")
	address, _ := s.all[scope+":registry"].(string)
	return address
}

// manifest is what a tarball itself says of its publishing.
type manifest struct {
	Private       bool
	PublishConfig settings
}

func readManifest(f ecosystem.File) (own manifest, err error) {
	files, err := archive.ReadTarGz(f.Local)
	if content, found := files["package/package.json"]; found {
		err = json.Unmarshal(content, &own)
	}
	return own, err
}

// configured returns the user's own settings.
func (n registry) configured(ctx context.Context) (found settings, err error) {
	output, err := n.Run(ctx, "npm", "config", "list", "--json")
	if err == nil {
		err = json.Unmarshal(output, &found)
	}
	return found, err
}

// target is a package, and the registry that `npm publish` would send it to.
type target struct {
	manifest
	name, address string
	configured    settings
}

func (n registry) targetOf(ctx context.Context, f ecosystem.File) (target, error) {
	if known, asked := n.targets[f.Path]; asked {
		return known, nil
	}
	own, ownErr := readManifest(f)
	configured, configuredErr := n.configured(ctx)
	name := f.Artifact.RegistryName
	address := cmp.Or(own.PublishConfig.scopeRegistry(name), configured.scopeRegistry(name), own.PublishConfig.Registry, configured.Registry)
	n.targets[f.Path] = target{own, name, address, configured}
	return n.targets[f.Path], cmp.Or(ownErr, configuredErr)
}

func (t target) isScoped() bool { return strings.HasPrefix(t.name, "@") }

// ask runs a command of npm's against the package's registry. A flag would show the address, which may hold a token.
func (n registry) ask(ctx context.Context, t target, args ...string) ([]byte, error) {
	// npm hides the credentials in an address that it prints, and then still has the right one itself.
	if !strings.Contains(t.address, "***") {
		n.Env = append(slices.Clip(n.Env), "npm_config_registry="+t.address)
		if scope, _, _ := strings.Cut(t.name, "/"); t.isScoped() {
			n.Env = append(n.Env, "npm_config_"+scope+":registry="+t.address)
		}
	}
	return n.Run(ctx, "npm", args...)
}
