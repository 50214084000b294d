//go:build unix

package plugin

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a new process group, and returns the function
// that kills the group.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(command.SysProcAttr)
	if err := command.Start(); err != nil {
		return nil, err
	}
	// Both calls fail only when there is nothing left to kill.
	return func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Process.Kill() // It may have left its group.
	}, nil
}
