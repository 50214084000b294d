package clients

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"rules_pulumi_codegen/tools/tooltest"
)

// Coordinates for Maven.
const (
	JavaCoreVersion  = "1.0.0"
	CompilerPlugin   = "org.apache.maven.plugins:maven-compiler-plugin:3.13.0"
	DependencyPlugin = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1"
	DeployPlugin     = "org.apache.maven.plugins:maven-deploy-plugin:3.1.4"
	HelpPlugin       = "org.apache.maven.plugins:maven-help-plugin:3.5.1"
	WagonPlugin      = "org.codehaus.mojo:wagon-maven-plugin:2.0.2"
)

const javaCorePOM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>core</artifactId>
  <version>1</version>
  <dependencies>
    <dependency><groupId>com.pulumi</groupId><artifactId>pulumi</artifactId><version>` + JavaCoreVersion + `</version></dependency>
    <dependency><groupId>com.google.code.findbugs</groupId><artifactId>jsr305</artifactId><version>3.0.2</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.8.9</version></dependency>
  </dependencies>
</project>`

// MavenRepository returns a shared local repository that holds the core SDK
// and the plugins above. Tests must not change it.
func MavenRepository(t testing.TB) string {
	t.Helper()
	goals := []string{CompilerPlugin + ":compile", DependencyPlugin + ":build-classpath", DeployPlugin + ":help", HelpPlugin + ":help", WagonPlugin + ":help"}
	dir := shared(t, append([]string{javaCorePOM}, goals...), func(s Shell) {
		s.Write(t, "pom.xml", javaCorePOM)
		s.Write(t, "src/main/java/Empty.java", "class Empty {}")
		s.Run(t, "mvn", append([]string{"--batch-mode", "--quiet", "-Dmaven.repo.local=repository", "-Dmdep.outputFile=classpath"}, goals...)...)
	})
	return filepath.Join(dir, "repository")
}

// JavaCoreClasspath returns the class path that a generated SDK compiles against.
func JavaCoreClasspath(t testing.TB) string {
	t.Helper()
	classpath, err := os.ReadFile(filepath.Join(filepath.Dir(MavenRepository(t)), "classpath"))
	check(t, err)
	return string(classpath)
}

// Maven runs mvn for the project in Dir. Its local repository is Dir/.m2, which
// starts as a copy of MavenRepository.
func (s Shell) Maven(t testing.TB, args ...string) string {
	t.Helper()
	local := filepath.Join(s.Dir, ".m2")
	if _, err := os.Stat(local); err != nil {
		check(t, os.CopyFS(local, os.DirFS(MavenRepository(t))))
	}
	flags := []string{"--batch-mode", "--quiet", "--strict-checksums", "-Dmaven.repo.local=" + local}
	return s.Run(t, "mvn", append(flags, args...)...)
}

// JavaToolchain returns a toolchain of this machine's javac and the core SDK.
func JavaToolchain(t testing.TB) *tooltest.Target {
	t.Helper()
	javac, err := exec.LookPath("javac")
	check(t, err)
	return tooltest.JavaToolchain(t, javac, filepath.SplitList(JavaCoreClasspath(t)))
}
