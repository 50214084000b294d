package plugins

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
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
type gitHub struct {
	ecosystem.Clients
	repository string
	// releases holds what gh has said of each tag; nil if it has no release.
	releases map[string]*release
}

type release struct {
	IsDraft bool
	Assets  []asset
}

type asset struct{ Name, State string }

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
	output, err := g.gh(ctx, "view", tag, "--json=isDraft,assets")
	if err == nil {
		err = json.Unmarshal(output, &found)
	} else if strings.Contains(err.Error(), "release not found") {
		err = nil
	}
	g.releases[tag] = found
	return found, err
}

func (r *release) has(f ecosystem.File, whole bool) bool {
	return r != nil && slices.ContainsFunc(r.Assets, func(a asset) bool { return a.Name == path.Base(f.Path) && (a.State == "uploaded") == whole })
}

func (g gitHub) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	found, err := g.release(ctx, tagOf(f))
	if err == nil && found != nil && found.IsDraft {
		err = fmt.Errorf("the release %s of %s is a draft, from which nobody can install; publish or delete it", tagOf(f), g.repository)
	}
	if err != nil || !found.has(f, true) {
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

// Vet refuses to release a tag that does not exist, which GitHub would put on the default branch.
func (g gitHub) Vet(ctx context.Context, files []ecosystem.File) error {
	tag := tagOf(files[0])
	if g.releases[tag] != nil {
		return nil
	}
	_, err := g.Run(ctx, "gh", "api", "--silent", "repos/"+g.repository+"/git/ref/tags/"+tag)
	if err != nil && strings.Contains(err.Error(), "HTTP 404") {
		return fmt.Errorf("%s has no tag %s, or gh may not see it; push the tag first", g.repository, tag)
	}
	return err
}

func (g gitHub) Upload(ctx context.Context, f ecosystem.File) error {
	tag := tagOf(f)
	if g.releases[tag] == nil {
		if _, err := g.gh(ctx, "create", tag, "--verify-tag", "--title="+tag, "--notes=", fmt.Sprint("--prerelease=", semver.Prerelease(tag) != "")); err != nil {
			return err
		}
		g.releases[tag] = &release{}
	}
	// An upload that was cut off leaves an asset that nobody can download. Only that is replaced.
	_, err := g.gh(ctx, "upload", tag, fmt.Sprint("--clobber=", g.releases[tag].has(f, false)), "--", f.Local)
	return err
}
