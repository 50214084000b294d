package terraform

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/plugin/provider"
)

// handshake is what Terraform puts in a provider's environment. The cookie is the same for all providers.
var handshake = []string{
	"TF_PLUGIN_MAGIC_COOKIE=d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
	"PLUGIN_PROTOCOL_VERSIONS=5,6",
}

// Request asks the bridge for a provider's Pulumi schema.
type Request struct {
	Provider
	// Bridge is the bridge's path, and BridgeLabel is its target.
	Bridge, BridgeLabel string
	// Flags are the bridge's, such as --include.
	Flags    []string
	Warnings io.Writer
}

// GetSchema returns the schema that `pulumi package add terraform-provider <source> <version>` generates from.
func GetSchema(ctx context.Context, r Request) ([]byte, error) {
	// The bridge would take anything else as a constraint, and might ask a registry.
	if _, err := semver.Parse(r.Version); err != nil {
		return nil, fmt.Errorf("version must be one exact version, such as 3.9.0, and %q is not", r.Version)
	}
	scratch, err := os.MkdirTemp("", "tf")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	// A provider that is killed leaves its socket behind.
	env := []string{"PLUGIN_UNIX_SOCKET_DIR=" + scratch}
	if err := r.probe(ctx, env); err != nil {
		return nil, err
	}
	cache := filepath.Join(scratch, "cache")
	if err := r.link(cache, r.Version); err != nil {
		return nil, err
	}
	answer, err := provider.GetSchema(ctx, provider.Request{
		Executable: r.Bridge,
		Env:        append(env, cacheVariable+"="+cache),
		Parameters: append([]string{r.Source, r.Version}, r.Flags...),
		Timeout:    30 * time.Minute,
		Warnings:   r.Warnings,
	})
	if err != nil {
		return nil, fmt.Errorf("the bridge %s gave no schema for %s: %w", r.BridgeLabel, r.Label, err)
	}
	return answer.Text, checkIncluded(r.Flags, answer.Text)
}

// probe starts the provider, since the bridge's account of one that is wrong names no label and no cause.
func (p Provider) probe(ctx context.Context, env []string) error {
	line, err := plugin.FirstLine(ctx, plugin.Options{Executable: p.Binary, Env: append(env, handshake...)})
	if cannotStart, found := errors.AsType[*plugin.StartError](err); found && errors.Is(cannotStart.Err, fs.ErrPermission) {
		return fmt.Errorf("%s is not executable; give the provider itself and not its archive, and run chmod +x on it", p.Label)
	} else if found {
		return fmt.Errorf("%s does not run on this platform (%w); give a binary for each platform, as pulumi.terraform_provider does",
			p.Label, cannotStart.Err)
	} else if err != nil {
		return fmt.Errorf("%s is not a Terraform provider: %w", p.Label, err)
	}
	// The fields are the handshake's version, the protocol's version, and where and how to connect.
	switch fields := strings.Split(line, "|"); {
	case len(fields) < 4:
		return fmt.Errorf("%s is not a Terraform provider: it printed %.80q where one prints its address", p.Label, line)
	case fields[1] != "5" && fields[1] != "6":
		return fmt.Errorf("%s speaks version %s of Terraform's protocol, and the bridge needs 5 or 6; use a newer release of the provider",
			p.Label, fields[1])
	}
	return nil
}
