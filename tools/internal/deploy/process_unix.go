//go:build unix

package deploy

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

// lock holds a file until the process ends. A lock of this kind outlasts become, and passes to
// no child, so a compiler's server that the CLI leaves behind does not keep it.
func lock(path string) error {
	file, err := syscall.Open(path, syscall.O_CREAT|syscall.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	whole := syscall.Flock_t{Type: syscall.F_WRLCK}
	if err = syscall.FcntlFlock(uintptr(file), syscall.F_SETLK, &whole); err != nil && syscall.FcntlFlock(uintptr(file), syscall.F_GETLK, &whole) == nil {
		return fmt.Errorf("process %d", whole.Pid)
	}
	return err
}

// become replaces this process, so that the terminal, signals and the exit code are the command's own.
func become(cmd *exec.Cmd) error {
	if err := os.Chdir(cmd.Dir); err != nil {
		return err
	}
	return syscall.Exec(cmd.Path, cmd.Args, cmd.Environ())
}

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
