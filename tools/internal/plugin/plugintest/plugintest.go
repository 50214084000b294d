// Package plugintest lets a test binary stand in for a plugin's executable.
package plugintest

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/grpc"
)

const suffix = ".exe"

// Main is a TestMain. Started through Executable, the binary plays one of the
// roles and exits; otherwise it runs the tests.
func Main(m *testing.M, roles map[string]func()) {
	if play, found := roles[strings.TrimSuffix(filepath.Base(os.Args[0]), suffix)]; found {
		play()
		return
	}
	m.Run()
}

// Executable returns a program that plays the given role when this test starts it.
func Executable(t *testing.T, role string) string {
	t.Helper()
	executable, err := os.Executable()
	// The name carries the role, since an action has no environment.
	link := filepath.Join(t.TempDir(), role+suffix)
	if err := cmp.Or(err, os.Symlink(executable, link)); err != nil {
		t.Fatal(err)
	}
	return link
}

// Serve prints a port, as a plugin does, and serves on it until it is killed.
func Serve(register func(*grpc.Server)) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	register(server)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(server.Serve(listener))
}
