package pluginarchive

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// gitHub attaches the archives to the release v<version>, where the CLI looks for them.
// It makes a release as a draft, since one that is published may be immutable.
type gitHub struct {
	ecosystem.Clients
	repository string
	// releases holds what gh has said of each tag; nil if it has no release.
	releases map[string]*release
}

type release struct {
	IsDraft bool
	Body    string
	Assets  []asset
}

type asset struct{ Name, State string }

// draftMark in its notes tells a draft that may be published from one that a person is still writing.
const draftMark = "<!-- pulumi_release publishes this draft. -->"

var ownerAndName = regexp.MustCompile(`^\w[\w.-]*/[\w.-]+$`)

func openGitHub(repository string, c ecosystem.Clients) (ecosystem.Registry, error) {
	if !ownerAndName.MatchString(repository) {
		return nil, errors.New("--plugin-github must be OWNER/NAME; GH_HOST chooses another server")
	}
	if _, err := exec.LookPath("gh"); err != nil {
		return nil, errors.New("gh is not on PATH; install it, or use --plugin-folder")
	}
	c.Env = append(c.Env, "GH_PROMPT_DISABLED=1", "GH_NO_UPDATE_NOTIFIER=1")
	return gitHub{c, repository, map[string]*release{}}, nil
}

func tagOf(f ecosystem.File) string { return "v" + f.Artifact.Version }

func (gitHub) Order(files []ecosystem.File) []ecosystem.File { return order(files) }

func (g gitHub) gh(ctx context.Context, command, tag string, args ...string) ([]byte, error) {
	return g.Run(ctx, "gh", append([]string{"release", command, tag, "--repo=" + g.repository}, args...)...)
}

func (g gitHub) release(ctx context.Context, tag string) (*release, error) {
	if found, asked := g.releases[tag]; asked {
		return found, nil
	}
	var found *release
	output, err := g.gh(ctx, "view", tag, "--json=isDraft,body,assets")
	if err == nil {
		err = json.Unmarshal(output, &found)
	} else if ecosystem.Says(err, "release not found") {
		err = nil
	}
	g.releases[tag] = found
	return found, err
}

func (r *release) has(f ecosystem.File, whole bool) bool {
	return r != nil && slices.ContainsFunc(r.Assets, func(a asset) bool { return a.Name == path.Base(f.Path) && (a.State == "uploaded") == whole })
}

// LookUp counts nothing in a draft, from which nobody can install.
func (g gitHub) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	found, err := g.release(ctx, tagOf(f))
	if err != nil || !found.has(f, true) || found.IsDraft {
		return ecosystem.Absent, err
	}
	dir, err := g.NewFolder()
	if err != nil {
		return ecosystem.Absent, err
	}
	theirs := filepath.Join(dir, "asset")
	if _, err := g.gh(ctx, "download", tagOf(f), "--pattern="+path.Base(f.Path), "--output="+theirs); err != nil {
		return ecosystem.Absent, err
	}
	return ecosystem.Compare(f, theirs)
}

// api returns one field of a resource of the repository, or "" if there is no such resource.
func (g gitHub) api(ctx context.Context, resource, field string) (string, error) {
	output, err := g.Run(ctx, "gh", "api", "--jq=."+field, "repos/"+g.repository+"/"+resource)
	if ecosystem.Says(err, "HTTP 404") {
		return "", nil
	}
	return strings.TrimSpace(string(output)), err
}

func (g gitHub) Vet(ctx context.Context, files []ecosystem.File) error {
	tag := tagOf(files[0])
	found := g.releases[tag]
	if found != nil && !found.IsDraft {
		immutable, err := g.api(ctx, "releases/tags/"+tag, "immutable")
		if immutable == "true" {
			return fmt.Errorf("the release %s of %s is immutable, and lacks files of the plugin; release another version, "+
				"and let this command create its release", tag, g.repository)
		}
		return err
	}
	if found != nil && !strings.Contains(found.Body, draftMark) {
		return fmt.Errorf("the release %s of %s is a draft that this command did not make; delete it, or to have it published, add to its notes:\n    %s",
			tag, g.repository, draftMark)
	}
	// GitHub would put a tag that does not exist on the default branch.
	ref, err := g.api(ctx, "git/ref/tags/"+tag, "ref")
	if err == nil && ref == "" {
		return fmt.Errorf("%s has no tag %s, or gh may not see it; push the tag first", g.repository, tag)
	}
	return err
}

func (g gitHub) Upload(ctx context.Context, f ecosystem.File) error {
	tag := tagOf(f)
	if g.releases[tag] == nil {
		if _, err := g.gh(ctx, "create", tag, "--draft", "--verify-tag", "--title="+tag, "--notes="+draftMark); err != nil {
			return err
		}
		g.releases[tag] = &release{IsDraft: true}
	}
	// Nobody can have downloaded a draft's file, or one whose upload was cut off. Only those are replaced.
	replaces := g.releases[tag].IsDraft || g.releases[tag].has(f, false)
	_, err := g.gh(ctx, "upload", tag, fmt.Sprint("--clobber=", replaces), "--", f.Local)
	return err
}

// Finish publishes the drafts. The CLI installs the latest release when it is given no version, so that never moves back.
func (g gitHub) Finish(ctx context.Context) error {
	for _, tag := range slices.Sorted(maps.Keys(g.releases)) {
		if !g.releases[tag].IsDraft {
			continue
		}
		latest, err := g.api(ctx, "releases/latest", "tag_name")
		if err != nil {
			return err
		}
		isPrerelease := semver.Prerelease(tag) != ""
		isLatest := !isPrerelease && semver.Compare(tag, "v"+strings.TrimPrefix(latest, "v")) >= 0
		if _, err := g.gh(ctx, "edit", tag, "--draft=false", fmt.Sprint("--prerelease=", isPrerelease), fmt.Sprint("--latest=", isLatest)); err != nil {
			return fmt.Errorf("publishing the draft %s of %s: %w", tag, g.repository, err)
		}
	}
	return nil
}
