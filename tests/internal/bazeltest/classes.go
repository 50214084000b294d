package bazeltest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// shareClasses returns the startup options with which a server reads its classes from an archive, which saves a second.
// A server with WritesClasses writes the archive as it stops. A JVM ignores one that another Bazel wrote.
func shareClasses(t testing.TB, outputBase string, options Options) string {
	t.Helper()
	cache, err := os.UserCacheDir()
	require.NoError(t, err)
	shared := filepath.Join(cache, "rules_pulumi_codegen", "bazel-classes.jsa")
	if _, err := os.Stat(shared); err == nil {
		return fmt.Sprintf("startup %q\n", "--host_jvm_args=-XX:SharedArchiveFile="+shared)
	} else if !options.WritesClasses {
		return ""
	}
	own := fmt.Sprintf("%s.%.8x", shared, sha256.Sum256([]byte(outputBase)))
	// This runs after the server has stopped, so that no other reads half a file.
	t.Cleanup(func() { require.NoError(t, os.Rename(own, shared)) })
	return fmt.Sprintf("startup %q\n", "--host_jvm_args=-XX:ArchiveClassesAtExit="+own)
}
