package ecosystem

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/values"
)

// Verifier tries artifacts as their user would: it installs them with the ecosystem's own client on the
// newest core SDK that they allow, and runs them under mocks. They never enter the client's cache,
// where they would pass for the release of that version.
type Verifier interface {
	// Needs lists the programs that Verify runs.
	Needs() []string
	// Verify returns a line on what it did.
	Verify(context.Context, Trial) (string, error)
}

// Trial is one language's share of a release.
type Trial struct {
	// Clients starts in an empty folder.
	Clients
	// Release is the release's directory.
	Release string
	// Artifacts come after their dependencies. The core SDK may be among them.
	Artifacts []*pb.ReleaseArtifact
	// Values has the schemas of those whose values are checked too.
	Values values.Model
}

// Files returns the paths of the artifacts' files that end in a suffix.
func (t Trial) Files(suffix string) (paths []string) {
	for _, artifact := range t.Artifacts {
		for _, file := range artifact.GetFiles() {
			if strings.HasSuffix(file.GetPath(), suffix) {
				paths = append(paths, filepath.Join(t.Release, filepath.FromSlash(file.GetPath())))
			}
		}
	}
	return paths
}

// Names returns what the registry calls each artifact other than the core SDK.
func (t Trial) Names() (names []string) {
	for _, artifact := range t.Artifacts {
		if artifact.GetPackage() != "pulumi" {
			names = append(names, artifact.GetRegistryName())
		}
	}
	return names
}

// HasCore reports whether the release brings its own core SDK.
func (t Trial) HasCore() bool { return len(t.Names()) < len(t.Artifacts) }

// Summary runs the program that tries the SDKs, and returns the last line that it printed.
func (t Trial) Summary(ctx context.Context, program string, args ...string) (string, error) {
	output, err := t.Run(ctx, program, args...)
	text := strings.TrimSpace(string(output))
	return text[strings.LastIndexByte(text, '\n')+1:], err
}

// CheckValues runs the program that uses the SDKs' members, and adds to a summary how many uses were right.
func (t Trial) CheckValues(ctx context.Context, summary, program string, args ...string) (string, error) {
	uses, err := t.Values.Check(t.Artifacts[0].GetLanguage(), t.WorkDir, func(set, unset []string) error {
		clients := t.Clients
		clients.Env, clients.Unset = slices.Concat(clients.Env, set), unset
		_, err := clients.Run(ctx, program, args...)
		return err
	})
	if uses > 0 {
		summary += fmt.Sprintf("; %d uses of members sent and read the right values", uses)
	}
	return summary, err
}

// Only returns the trial of one artifact.
func (t Trial) Only(artifact *pb.ReleaseArtifact) Trial {
	t.Artifacts = []*pb.ReleaseArtifact{artifact}
	return t
}
