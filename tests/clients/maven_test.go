package clients_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// testMaven covers packs without classes: Maven resolves their sources jars and
// what their POMs depend on, and javac finds the sources on the class path.
func testMaven(t *testing.T, built packs) {
	sh := project(t, "java")
	sh.Maven(t, clients.DependencyPlugin+":build-classpath", "-Dmdep.outputFile=classpath",
		"-Dgcp="+built["gcp.java.pack"], "-Dclock="+built["clock.java.pack"])
	classpath := read(t, sh.Dir, "classpath")
	require.Contains(t, classpath, "pulumi-"+clients.JavaCoreVersion+".jar")

	sh.Run(t, "javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none", "-classpath", classpath, "-d", "classes", "Program.java")
	require.Equal(t, "BareMetalCluster 9.35.1 "+chime+"\n", sh.Run(t, "java", "-classpath", "classes:"+classpath, "Program"))
}
