package clients

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// shared returns a folder that install has filled, once for each key. Test
// packages run as separate processes, so a lock file guards it.
func shared(t testing.TB, key []string, install func(Shell)) string {
	t.Helper()
	cache, err := os.UserCacheDir()
	check(t, err)
	digest := sha256.Sum256([]byte(strings.Join(key, "\n")))
	dir := filepath.Join(cache, "rules_pulumi_codegen", "test-packages", fmt.Sprintf("%x", digest[:8]))
	check(t, os.MkdirAll(filepath.Dir(dir), 0o755))

	unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
	check(t, err)
	defer unlock()

	complete := filepath.Join(dir, ".complete")
	if _, err := os.Stat(complete); err == nil {
		return dir
	}
	check(t, os.RemoveAll(dir))
	check(t, os.Mkdir(dir, 0o755))
	install(Shell{Dir: dir})
	check(t, os.WriteFile(complete, nil, 0o644))
	return dir
}
