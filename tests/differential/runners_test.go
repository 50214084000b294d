package differential_test

import (
	"errors"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/runner"
)

func runAll(t *testing.T, language string, root clients.Shell, runs []*runner.Run) {
	own := map[string]func(*testing.T, clients.Shell, []*runner.Run){"dotnet": compileDotnet, "java": runJava}[language]
	if own == nil {
		runner.All(t, language, root.Dir, runs)
		return
	}
	for _, r := range runs {
		for file, content := range r.Files {
			root.Write(t, r.Name+"/"+file, content)
		}
	}
	own(t, root, runs)
}

// errNewerCore is for a Java project that cannot be tried, since the tests have only the oldest core SDK.
var errNewerCore = errors.New("needs a newer core SDK")

func runJava(t *testing.T, root clients.Shell, runs []*runner.Run) {
	classpath := clients.JavaCoreClasspath(t) + string(filepath.ListSeparator) + clients.Only(t, filepath.Join(root.Dir, runs[0].Name), "sdks/*/com/pulumi/shop/*/shop-1.0.0.jar")
	oldest := regexp.MustCompile(`<artifactId>pulumi</artifactId>\s*<version>` + clients.JavaCoreVersion)
	root.Write(t, "note.txt", note)
	script, err := filepath.Abs("testdata/Run.java")
	require.NoError(t, err)
	runner.Together(t, root, runs, "java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "--add-opens=java.base/java.util=ALL-UNNAMED", "-cp", classpath, script)
	for _, r := range runs {
		if !oldest.MatchString(r.Files["pom.xml"]) {
			require.ErrorContains(t, r.Failure, "cannot find symbol", "%s asks for a newer core SDK needlessly", r.Name)
			// Only a method or a class can be one that the newer core SDK has. javac calls an unknown class before a dot a variable.
			if !regexp.MustCompile(`symbol: +variable [a-z]`).MatchString(r.Failure.Error()) {
				r.Failure = errNewerCore
			}
		}
	}
}
