package plugin

import "syscall"

// dieWithParent covers the one case that no handler can: we are killed.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
