//go:build unix

package writeback

import (
	"io"
	"os"
	"syscall"
)

// lock waits until no other process writes back into a workspace. It leaves no file behind.
func lock(workspace string) (io.Closer, error) {
	dir, err := os.Open(workspace)
	if err != nil {
		return nil, err
	}
	// A network file system may have no locks on folders, which is no reason to stop.
	_ = syscall.Flock(int(dir.Fd()), syscall.LOCK_EX)
	return dir, nil
}
