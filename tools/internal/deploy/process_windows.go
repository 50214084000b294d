package deploy

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// lock holds a file until the process ends, by opening it without sharing.
func lock(path string) error {
	name, err := syscall.UTF16PtrFromString(path)
	if err == nil {
		_, err = syscall.CreateFile(name, syscall.GENERIC_WRITE, 0, nil, syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	}
	return err
}

// become waits for the command, which gets Ctrl-C from the console, and ends with its exit code.
func become(cmd *exec.Cmd) error {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		return err
	}
	os.Exit(cmd.ProcessState.ExitCode())
	return nil
}

func ownGroup() *syscall.SysProcAttr { return nil }
