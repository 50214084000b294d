package gomod

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/module"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// repository publishes a module as a git tag, on a commit that has no parent and holds only the module.
//
// It runs git in the user's checkout, whose settings have the remote and its credentials. That
// gains objects which nothing refers to; its refs, index and files stay as they are.
type repository struct {
	ecosystem.Clients
	remote, root string
}

func openRepository(remote, root string, c ecosystem.Clients) (ecosystem.Registry, error) {
	if strings.HasPrefix(remote, "http") && ecosystem.Redact(remote) != remote {
		return nil, errors.New("--go-git-remote holds credentials, which a command line would expose; put them in git's own settings")
	}
	c.Env = append(c.Env, "GIT_TERMINAL_PROMPT=0")
	return &repository{c, remote, strings.TrimSuffix(root, "/")}, c.Need("go", "git")
}

// knownRoot matches where the go command finds a repository without asking a server.
var knownRoot = regexp.MustCompile(`^((?:github\.com|bitbucket\.org)/[^/]+/[^/]+|.+?\.git)(?:/|$)`)

// place returns the folder in which the go command looks for a module, and the tag of its version.
func (r *repository) place(f ecosystem.File) (folder, tag string, err error) {
	name := f.Artifact.RegistryName
	withoutMajor, _, _ := module.SplitPathVersion(name)
	if match := knownRoot.FindStringSubmatch(withoutMajor); r.root == "" && match != nil {
		r.root = match[1]
	}
	folder, inside := strings.CutPrefix(withoutMajor+"/", r.root+"/")
	switch {
	case r.root == "":
		return "", "", fmt.Errorf("pass the import path of the repository that holds %s as --go-git-root", name)
	case !inside:
		return "", "", fmt.Errorf("the module %s is not in the repository %s; publish it from a release of its own", name, r.root)
	}
	return folder, folder + f.Artifact.RegistryVersion, nil
}

func (*repository) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".zip")
}

func (r *repository) git(ctx context.Context, args ...string) (string, error) {
	output, err := r.Run(ctx, "git", args...)
	return strings.TrimSpace(string(output)), err
}

// LookUp compares the module's files, so that a tag which another workflow made counts too.
func (r *repository) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	folder, tag, err := r.place(f)
	if err != nil {
		return ecosystem.Absent, err
	}
	listed, err := r.git(ctx, "ls-remote", "--refs", "--", r.remote, "refs/tags/"+tag)
	if err != nil || listed == "" {
		return ecosystem.Absent, err
	}
	theirs := strings.Fields(listed)[0]
	ours, err := r.commit(ctx, f)
	if err != nil || theirs == ours {
		return ecosystem.Identical, err
	}
	if _, err := r.git(ctx, "fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--refmap=", "--", r.remote, "refs/tags/"+tag); err != nil {
		return ecosystem.Absent, err
	}
	changes, err := r.git(ctx, "diff-tree", "-r", "--name-only", theirs, ours, "--", ":(top,literal)"+folder)
	return ecosystem.PresenceOf(changes == ""), err
}

// Vet asks the remote whether it would take the tag.
func (r *repository) Vet(ctx context.Context, files []ecosystem.File) error {
	_, tag, _ := r.place(files[0]) // LookUp has reported the error.
	fmt.Fprintf(r.Log, "%s gets the tag %s\n", files[0].Artifact.RegistryName, tag)
	return r.push(ctx, files[0], "--dry-run")
}

func (r *repository) Upload(ctx context.Context, f ecosystem.File) error {
	return r.push(ctx, f, "--no-dry-run")
}

// push does not force, so git refuses a tag that has appeared meanwhile.
func (r *repository) push(ctx context.Context, f ecosystem.File, mode string) error {
	_, tag, _ := r.place(f)
	commit, err := r.commit(ctx, f)
	if err == nil {
		_, err = r.git(ctx, "push", mode, "--quiet", "--no-verify", "--no-follow-tags", "--recurse-submodules=no", "--", r.remote, commit+":refs/tags/"+tag)
	}
	return err
}

// commit returns the id of the module's commit, which depends on nothing but the module.
func (r *repository) commit(ctx context.Context, f ecosystem.File) (string, error) {
	folder, _, _ := r.place(f)
	id := f.Artifact.RegistryName + "@" + f.Artifact.RegistryVersion
	entries, err := archive.ReadZip(f.Local)
	if err != nil {
		return "", err
	}
	entries = entries.Moved(id+"/", folder)
	dir, err := r.NewFolder()
	if err = cmp.Or(err, entries.Extract(filepath.Join(dir, "files"))); err != nil {
		return "", err
	}

	own := *r
	own.Env = append([]string{"GIT_INDEX_FILE=" + filepath.Join(dir, "index")}, r.Env...)
	for _, role := range []string{"AUTHOR", "COMMITTER"} {
		own.Env = append(own.Env, "GIT_"+role+"_NAME=rules_pulumi_codegen", "GIT_"+role+"_EMAIL=release@invalid", "GIT_"+role+"_DATE=2000-01-01T00:00:00Z")
	}
	var paths, index strings.Builder
	for _, entry := range entries {
		paths.WriteString(path.Join(filepath.ToSlash(dir), "files", entry.Name) + "\n")
	}
	own.Input = paths.String()
	blobs, err := own.git(ctx, "hash-object", "-w", "--no-filters", "--stdin-paths")
	if err != nil {
		return "", err
	}
	for i, blob := range strings.Fields(blobs) {
		fmt.Fprintf(&index, "100644 %s\t%s\x00", blob, entries[i].Name)
	}
	own.Input = index.String()
	if _, err := own.git(ctx, "-c", "core.splitIndex=false", "update-index", "-z", "--index-info"); err != nil {
		return "", err
	}
	tree, err := own.git(ctx, "write-tree")
	if err != nil {
		return "", err
	}
	return own.git(ctx, "-c", "i18n.commitEncoding=UTF-8", "commit-tree", "--no-gpg-sign", "-m", id, tree)
}
