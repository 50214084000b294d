package clients

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// PythonCore lists the requirements of every generated Python SDK.
var PythonCore = []string{"pulumi==" + PythonCoreVersion, "packaging>=24", "parver==0.5", "semver==3.0.4", "typing-extensions>=4.11,<5"}

// A Venv is a Python virtual environment.
type Venv struct {
	Dir string
}

// NewVenv returns an environment of the test's own in which PythonCore counts
// as installed, so that pip has only the packages under test left to install.
func NewVenv(t testing.TB) Venv {
	t.Helper()
	core := SharedVenv(t, PythonCore...)
	venv := emptyVenv(t, t.TempDir())
	check(t, os.WriteFile(filepath.Join(venv.SitePackages(t), "core.pth"), []byte(core.SitePackages(t)), 0o644))
	return venv
}

// SharedVenv returns an environment that holds the given registry packages.
// Tests must not change it.
func SharedVenv(t testing.TB, requirements ...string) Venv {
	t.Helper()
	interpreter := Shell{}.Run(t, "python3", "-c", "import sys; print(sys.executable, sys.version)")
	return Venv{shared(t, append([]string{interpreter}, requirements...), func(s Shell) {
		s.PipInstall(t, emptyVenv(t, s.Dir), requirements...)
	})}
}

// emptyVenv leaves pip out, which saves seconds: the outer pip can serve it.
func emptyVenv(t testing.TB, dir string) Venv {
	t.Helper()
	Shell{}.Run(t, "python3", "-m", "venv", "--without-pip", dir)
	return Venv{dir}
}

// Bin returns the path of one of the environment's programs, such as "python".
func (v Venv) Bin(name string) string {
	return filepath.Join(v.Dir, "bin", name)
}

// SitePackages returns the folder that packages are installed in.
func (v Venv) SitePackages(t testing.TB) string {
	t.Helper()
	return strings.TrimSpace(Shell{}.Run(t, v.Bin("python"), "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
}

// PipInstall runs `pip install` with the given arguments for venv.
func (s Shell) PipInstall(t testing.TB, venv Venv, args ...string) {
	t.Helper()
	flags := []string{"-m", "pip", "--python", venv.Bin("python"), "install", "--quiet", "--disable-pip-version-check"}
	s.Run(t, "python3", append(flags, args...)...)
}

// PythonTools returns the shared environment that holds twine, wheel and pypi-server.
func PythonTools(t testing.TB) Venv {
	t.Helper()
	return SharedVenv(t, "twine==7.0.0", "wheel==0.45.1", "pypiserver[passlib]==2.4.3")
}
