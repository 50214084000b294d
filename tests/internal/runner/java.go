package runner

import (
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// ErrNewerCore is the failure of a Java project that cannot be tried, since the tests have only the oldest core SDK.
var ErrNewerCore = errors.New("needs a newer core SDK")

var (
	oldestCore = regexp.MustCompile(`<artifactId>pulumi</artifactId>\s*<version>` + regexp.QuoteMeta(clients.JavaCoreVersion))
	classJar   = regexp.MustCompile(`\d[^/-]*\.jar$`)
)

// runJava gives each program a package of its own. A JVM cannot change its folder, so files are read from one that a property names.
func runJava(t *testing.T, root clients.Shell, runs []*Run) {
	classpath := map[string]bool{}
	sources := map[*Run][]string{}
	for _, r := range runs {
		edit := strings.NewReplacer("package generated_program;", "package program_"+r.Name+";", "Path.of(path)", `Path.of(System.getProperty("user.dir")).resolve(path)`)
		for name, content := range r.Files {
			if isSDK(name) && classJar.MatchString(name) {
				classpath[name] = true
			} else if path.Ext(name) == ".java" {
				root.Write(t, r.Name+"/"+name, edit.Replace(content))
				sources[r] = append(sources[r], r.Name+"/"+name)
			}
		}
	}
	paths := "classes" + string(filepath.ListSeparator) + clients.JavaCoreClasspath(t)
	for jar := range classpath {
		paths += string(filepath.ListSeparator) + jar
	}
	root.Env = append(root.Env, "CLASSPATH="+paths)
	compile(t, root, runs, sources, "javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
		"--release", "11", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-Xmaxerrs", "10000", "-d", "classes")
	for _, r := range runs {
		if !oldestCore.MatchString(r.Files["pom.xml"]) {
			require.ErrorContains(t, r.Failure, "cannot find symbol", "%s asks for a newer core SDK needlessly", r.Name)
			// Only a method or a class can be one that the newer core SDK has. javac calls an unknown class before a dot a variable.
			if !regexp.MustCompile(`symbol: +variable [a-z]`).MatchString(r.Failure.Error()) {
				r.Failure = ErrNewerCore
			}
		}
	}
	Together(t, root, runs, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--add-opens=java.base/java.util=ALL-UNNAMED", writeScript(t, root, "Run.java"))
}

// compile gives a compiler the files of all programs that have not failed. An error of an earlier phase hides those of the later ones, in every file.
func compile(t *testing.T, root clients.Shell, runs []*Run, sources map[*Run][]string, command ...string) {
	for {
		var files []string
		for _, r := range runs {
			if r.Failure == nil {
				files = append(files, sources[r]...)
			}
		}
		if files == nil {
			return
		}
		root.Write(t, "sources.txt", strings.Join(files, "\n"))
		_, err := root.Try(t, command[0], append(command[1:], "@sources.txt")...)
		if Blame(t, runs, err); err == nil {
			return
		}
	}
}
