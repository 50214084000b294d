package writeback

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// files takes names and contents in turn.
func files(pairs ...string) fileset.Files {
	set := fileset.Files{}
	for pair := range slices.Chunk(pairs, 2) {
		set[pair[0]] = []byte(pair[1])
	}
	return set
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, got any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(got), part) {
			t.Errorf("want %q in:\n%v", part, got)
		}
	}
}

// workspace is a temporary workspace whose destination is "sdk".
type workspace struct {
	t         *testing.T
	root, sdk string
}

func newWorkspace(t *testing.T) workspace {
	root := t.TempDir()
	for _, cache := range []string{"HOME", "XDG_CACHE_HOME"} {
		t.Setenv(cache, t.TempDir())
	}
	return workspace{t, root, filepath.Join(root, "sdk")}
}

func syncOne(root, destination string, generated fileset.Files, overwrite bool) (Changes, error) {
	changes, err := Sync(root, "//:write", []Destination{{destination, generated}}, overwrite)
	if err != nil {
		return Changes{}, err
	}
	return changes[0], nil
}

func (w workspace) sync(generated fileset.Files) Changes {
	w.t.Helper()
	changes, err := syncOne(w.root, "sdk", generated, false)
	must(w.t, err)
	if drift := w.drift(generated); drift != "" {
		w.t.Errorf("after a sync: %s", drift)
	}
	return changes
}

func (w workspace) drift(generated fileset.Files) string {
	w.t.Helper()
	drift, err := Drift(os.DirFS(w.root), "sdk", generated)
	must(w.t, err)
	return drift
}

func (w workspace) edit(pairs ...string) {
	w.t.Helper()
	must(w.t, files(pairs...).WriteTo(w.sdk))
}

func (w workspace) want(pairs ...string) {
	w.t.Helper()
	got, err := fileset.ReadDir(w.sdk)
	must(w.t, err)
	delete(got, recordName)
	if want := files(pairs...); !maps.EqualFunc(got, want, bytes.Equal) {
		w.t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestSyncRemovesOnlyWhatItWrote(t *testing.T) {
	w := newWorkspace(t)
	w.sync(files("same", "1", "drifted", "1", "old/stale", "1", "shared/stale", "1", "edited", "1"))
	w.edit("shared/mine", "mine", "edited", "mine", "drifted", "oops")

	changes := w.sync(files("same", "1", "drifted", "1", "ü new/a b", "2"))
	w.want("same", "1", "drifted", "1", "ü new/a b", "2", "shared/mine", "mine", "edited", "mine")
	if got, want := fmt.Sprint(changes.Written, changes.Removed, changes.Released), "[drifted ü new/a b] [old/stale shared/stale] [edited]"; got != want {
		t.Errorf("changes = %s, want %s", got, want)
	}
	if _, err := os.Stat(filepath.Join(w.sdk, "old")); err == nil {
		t.Error("an emptied folder stayed")
	}
}

func TestFilesAndFoldersSwapPlaces(t *testing.T) {
	w := newWorkspace(t)
	w.sync(files("a", "1", "b/c", "1", "Case", "1"))
	w.sync(files("a/c", "2", "b", "2", "case", "1"))
	w.want("a/c", "2", "b", "2", "case", "1")
}

func TestUsersFileInTheWay(t *testing.T) {
	w := newWorkspace(t)
	w.sync(files("stale", "1"))
	w.edit("README.md", "mine")
	generated := files("README.md", "generated", "other", "1")

	_, err := syncOne(w.root, "sdk", generated, false)
	wantText(t, err, "sdk: nothing was changed", "README.md", "--overwrite")
	w.want("stale", "1", "README.md", "mine")

	_, err = syncOne(w.root, "sdk", generated, true)
	must(t, err)
	w.want("README.md", "generated", "other", "1")
}

func TestNothingOutsideIsTouched(t *testing.T) {
	w := newWorkspace(t)
	outside := workspace{t: t, sdk: t.TempDir()}
	outside.edit("victim", "1")
	must(t, os.Mkdir(w.sdk, 0o777))
	must(t, os.Symlink(outside.sdk, filepath.Join(w.sdk, "link")))
	relative, err := filepath.Rel(w.root, outside.sdk)
	must(t, err)

	for _, destination := range []string{relative, outside.sdk, "sdk/link", "sdk/link/deeper"} {
		_, err := syncOne(w.root, destination, files("victim", "2"), true)
		wantText(t, err, "must be a folder inside the workspace")
	}
	_, err = syncOne(w.root, "sdk", files("link/victim", "2"), true)
	wantText(t, err, "escapes")
	for _, name := range []string{"../" + relative + "/victim", "link/victim"} {
		w.edit(recordName, fmt.Sprintf(`{"version":1,"files":{%q:%q}}`, name, digest([]byte("1"))))
		_, err = syncOne(w.root, "sdk", nil, true)
		wantText(t, err, name)
	}
	outside.want("victim", "1")
}

func TestInterruptedRunsLoseNothing(t *testing.T) {
	first := files("changed", "1", "stale", "1")
	second := files("changed", "2", "added/a", "2", "added/b", "2")
	third := files("added/a", "3", "late", "3")
	// interrupt runs the first count steps, or all of them.
	interrupt := func(w workspace, generated fileset.Files, count int) {
		folder, err := openFolder(w.root, "sdk")
		must(t, err)
		defer folder.Close()
		plan, err := makePlan(folder, "//:write", generated)
		must(t, err)
		if len(plan.conflicts) > 0 {
			t.Fatalf("it no longer knows %q as its own", plan.conflicts)
		}
		steps := plan.steps(folder, generated)
		for _, step := range steps[:min(count, len(steps))] {
			must(t, step())
		}
		w.edit(scratchName, "half a fi")
	}
	for i := range 7 {
		for j := range 8 {
			w := newWorkspace(t)
			w.sync(first)
			w.edit("mine", "mine")
			interrupt(w, second, i)
			interrupt(w, third, j)
			w.sync(files("last", "4"))
			w.want("last", "4", "mine", "mine")
		}
	}
}

// Users have this record in their repositories. Never edit the fixture.
func TestRecordVersion1StillOpens(t *testing.T) {
	w := newWorkspace(t)
	fixture, err := fileset.ReadDir("testdata/record-v1")
	must(t, err)
	must(t, fixture.WriteTo(w.sdk))
	w.sync(files("current.txt", "new\n"))
	w.want("current.txt", "new\n", "mine.txt", "mine\n")
}

func TestUnreadableRecordChangesNothing(t *testing.T) {
	for content, want := range map[string]string{
		`{"files": [], "version": 2}`: "upgrade rules_pulumi_codegen",
		"<<<<<<< HEAD\n":              "take either side",
		`{"files": {}}`:               "it has no version",
	} {
		w := newWorkspace(t)
		w.edit(recordName, content)
		_, err := syncOne(w.root, "sdk", files("a", "1"), true)
		wantText(t, err, "sdk: "+recordName, want)
		w.want()
	}
}

func TestDrift(t *testing.T) {
	w := newWorkspace(t)
	filler := strings.Repeat("line\n", 1000)
	w.sync(files("a", filler+"old\nend\n", "gone", "1"))
	w.edit("mine", "mine")

	got := w.drift(files("a", filler+"new\nend\n", "b", "1"))
	want := `sdk is out of date:
  differs: a
  missing: b
  stale: gone
sdk/a:1001 (- in the workspace, + generated)
 line
 line
-old
+new
 end`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}

	many := files("a", strings.Repeat("other\n", 1000))
	for i := range 1000 {
		many[fmt.Sprint("file", i)] = nil
	}
	if lines := strings.Count(w.drift(many), "\n"); lines > 50 {
		t.Errorf("the report has %d lines", lines)
	}

	w.sync(files("a", "1\n"))
	w.edit("a", "1\r\n")
	wantText(t, w.drift(files("a", "1\n")), "only in its line ends")
	w.edit("a", "2\n")
	wantText(t, w.drift(files("a", "2\n")), "differs: "+recordName)
}

func TestCheckSaysWhatToRun(t *testing.T) {
	w, source := newWorkspace(t), t.TempDir()
	must(t, files("a", "1").WriteTo(source))
	job := Job{Label: "//x:update", Folders: []Folder{{Source: source, Destination: "sdk"}}}
	wantText(t, job.Check(os.DirFS(w.root)), "missing: a", "bazel run //x:update")

	var log strings.Builder
	must(t, job.Write(w.root, false, &log))
	wantText(t, log.String(), "sdk: 1 written, 0 removed")
	must(t, job.Check(os.DirFS(w.root)))
}

func TestOverwriteNamesWhatItLeaves(t *testing.T) {
	w := newWorkspace(t)
	source := t.TempDir()
	must(t, files("index.ts", "new", "m/a.ts", "new").WriteTo(source))
	w.edit("index.ts", "old", "m/gone.ts", "old", "node_modules/a/b.js", "", "node_modules/c.js", "")
	job := Job{Label: "//x:update", Folders: []Folder{{Source: source, Destination: "sdk"}}}

	var log strings.Builder
	must(t, job.Write(w.root, true, &log))
	if _, got, _ := strings.Cut(log.String(), "Delete any that an earlier generator wrote:\n"); got != "  m/gone.ts\n  node_modules/\n" {
		t.Errorf("the log is:\n%s", &log)
	}
	w.want("index.ts", "new", "m/a.ts", "new", "m/gone.ts", "old", "node_modules/a/b.js", "", "node_modules/c.js", "")
}

func TestTheUsersTextIsKept(t *testing.T) {
	w := newWorkspace(t)
	w.sync(files("m/edited", "1", "updated", "1"))
	w.edit("m/edited", "an hour's work", "mine", "mine")
	source := t.TempDir()
	must(t, files("m/edited", "2", "updated", "2", "mine", "2").WriteTo(source))

	var log strings.Builder
	must(t, Job{Label: "//:write", Folders: []Folder{{Source: source, Destination: "sdk"}}}.Write(w.root, true, &log))
	w.want("m/edited", "2", "updated", "2", "mine", "2")
	_, backup, _ := strings.Cut(log.String(), "which is kept in ")
	backup, _, _ = strings.Cut(backup, ":\n")
	kept, err := fileset.ReadDir(backup)
	must(t, err)
	if got, want := fmt.Sprintf("%s", kept), "map[m/edited:an hour's work mine:mine]"; got != want {
		t.Errorf("the copy has %s, want %s", got, want)
	}
}
