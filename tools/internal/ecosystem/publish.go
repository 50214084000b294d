package ecosystem

import (
	"context"
	"strings"

	pb "rules_pulumi_codegen/proto"
)

// Publisher uploads artifacts through the ecosystem's own client. The clients find
// their registries and credentials in the user's settings.
type Publisher interface {
	// PublishFlags lists the flags of a release's command that belong to this ecosystem.
	PublishFlags() []Flag
	// OpenRegistry takes the values of those flags by name. It reaches no server.
	OpenRegistry(flags map[string]string, clients Clients) (Registry, error)
}

// Compiled is a language whose users expect compiled code in an artifact.
type Compiled interface {
	// CompiledForm returns the extensions of the archive and of the code in it.
	CompiledForm() (archive, code string)
}

// Flag is a command-line flag that takes a string.
type Flag struct {
	Name, Default, Usage string
	// IsSwitch says that it takes none, and that its value is "true" or "false".
	IsSwitch bool
}

// A Registry is where one language's artifacts go.
type Registry interface {
	// Order picks the files to upload out of an artifact's, and sorts them so
	// that clients find the version only once it is whole.
	Order(files []File) []File
	LookUp(ctx context.Context, f File) (Presence, error)
	Upload(ctx context.Context, f File) error
}

// Vetter is a Registry with conditions that can be tried before anything is uploaded.
type Vetter interface {
	// Vet takes Order's files of an artifact that the registry lacks, in part or whole.
	Vet(ctx context.Context, files []File) error
}

// Bundler is a Registry that takes an artifact in one piece.
type Bundler interface {
	// UploadTogether takes the place of Upload, for all of Order's files.
	UploadTogether(ctx context.Context, files []File) error
}

// Finisher is a Registry that shows nobody its uploads until it is told to.
type Finisher interface {
	// Finish follows the last upload to the registry.
	Finish(ctx context.Context) error
}

// Reviewed is a Registry whose uploads can wait for a person's approval.
type Reviewed interface {
	// AwaitsApproval reports whether they do, so that an upload is not called published.
	AwaitsApproval() bool
}

// Presence is what a registry holds in a file's place.
type Presence int

// The values of Presence.
const (
	Absent Presence = iota
	Identical
	Different
	// Staged is for the same bytes, when they wait for approval.
	Staged
)

// PresenceOf is for a file that the registry has.
func PresenceOf(same bool) Presence {
	if same {
		return Identical
	}
	return Different
}

// A File is one file of a release.
type File struct {
	*pb.ReleaseFile
	Artifact *pb.ReleaseArtifact
	// Local is its absolute path.
	Local string
}

// EndingIn returns the files whose names end in one of the suffixes, in the
// order of the suffixes.
func EndingIn(files []File, suffixes ...string) []File {
	var chosen []File
	for _, suffix := range suffixes {
		for _, f := range files {
			if strings.HasSuffix(f.Path, suffix) {
				chosen = append(chosen, f)
			}
		}
	}
	return chosen
}
