package writeback

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

func TestAnObstacleStopsEveryDestinationBeforeAnyChange(t *testing.T) {
	for obstacle, mine := range map[string]string{"m/": "m/mine", "dir": "dir"} {
		w := newWorkspace(t)
		w.sync(files("a", "1", "stale", "1"))
		w.edit(mine, "mine")
		_, err := Sync(w.root, "//:write", []Destination{{"first", files("a", "2")}, {"sdk", files("a", "2", "m", "2", "dir/z", "2")}}, true)
		wantText(t, err, "sdk: nothing was changed", "  "+obstacle+"\n")
		w.want("a", "1", "stale", "1", mine, "mine")
		if _, err := os.Stat(filepath.Join(w.root, "first", "a")); err == nil {
			t.Error("the first destination was written")
		}
	}
}

func TestTwoTargetsCannotShareADestination(t *testing.T) {
	w := newWorkspace(t)
	w.sync(files("a", "1"))
	other := []Destination{{"sdk", files("b", "2")}}
	_, err := Sync(w.root, "//:other", other, false)
	wantText(t, err, "//:write writes to this folder", "//:other", "--overwrite")
	w.want("a", "1")

	// A target that was renamed finds nothing to change, and takes over.
	_, err = Sync(w.root, "//:renamed", []Destination{{"sdk", files("a", "1")}}, false)
	must(t, err)
	_, err = Sync(w.root, "//:other", other, true)
	must(t, err)
	w.want("b", "2")
}

func TestRunsAtOneTimeTakeTurns(t *testing.T) {
	w := newWorkspace(t)
	var runs sync.WaitGroup
	for run := range 4 {
		generated := fileset.Files{}
		for i := range 200 {
			generated[fmt.Sprint(i)] = []byte(strings.Repeat(fmt.Sprint(run), 1000))
		}
		runs.Go(func() {
			if _, err := syncOne(w.root, "sdk", generated, false); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	got, err := fileset.ReadDir(w.sdk)
	must(t, err)
	delete(got, recordName)
	for name, content := range got {
		if string(content) != string(got["0"]) {
			t.Fatalf("%s and 0 come from different runs", name)
		}
	}
	if drift := w.drift(got); drift != "" || len(got) != 200 {
		t.Errorf("%d files; %s", len(got), drift)
	}
}

// A read-only folder would show nothing to root, so this looks at the record itself.
func TestAFolderThatIsUpToDateIsNotWrittenTo(t *testing.T) {
	w := newWorkspace(t)
	w.sync(files("a", "1"))
	before, err := os.Stat(filepath.Join(w.sdk, recordName))
	must(t, err)
	w.sync(files("a", "1"))
	after, err := os.Stat(filepath.Join(w.sdk, recordName))
	must(t, err)
	if !os.SameFile(before, after) {
		t.Error("the record was written again")
	}
}
