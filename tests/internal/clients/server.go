package clients

import (
	"bytes"
	"net"
	"os/exec"
	"testing"
	"time"
)

// FreeAddress returns a port on loopback that nothing listens on.
func FreeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// Serve runs a server in Dir until the test ends, and returns its URL once it listens.
func (s Shell) Serve(t testing.TB, address, program string, args ...string) string {
	t.Helper()
	var output bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.Dir, append(cmd.Environ(), s.Env...), &output, &output
	check(t, cmd.Start())
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // It is killed when the test ends.
		close(exited)
	}()
	t.Cleanup(func() { <-exited })

	for giveUp := time.After(5 * time.Minute); ; {
		if connection, err := net.Dial("tcp", address); err == nil {
			connection.Close()
			return "http://" + address
		}
		select {
		case <-exited:
			t.Fatalf("%s ended:\n%s", program, &output)
		case <-giveUp:
			t.Fatalf("%s does not listen on %s", program, address)
		case <-time.After(100 * time.Millisecond):
		}
	}
}
