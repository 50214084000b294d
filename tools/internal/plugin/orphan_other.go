//go:build unix && !linux

package plugin

import "syscall"

// dieWithParent has no means here. If we are killed, the plugin exits when its
// health check of the engine fails.
func dieWithParent(*syscall.SysProcAttr) {}
