package maven

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// commonFlags are for javac and javadoc.
var commonFlags = []string{
	"--release", "11", // What upstream's build.gradle asks for.
	"-encoding", "UTF-8", "-Xmaxerrs", "5",
	"-J-Duser.language=en", "-J-XX:-UsePerfData",
	// A short run on one core is over before the other collectors and compilers pay off.
	"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
}

var javacFlags = []string{
	"-g", "-nowarn", "-proc:none",
	// Sources that are only on the source path are another action's to compile.
	"-implicit:none", "-Xprefer:source",
}

// A CompileJob is one run of the compiler.
type CompileJob struct {
	// Label names the SDK in error messages.
	Label    string
	Compiler string
	// Sources are the part to compile.
	Sources archive.Entries
	// Siblings are the other parts that it may refer to.
	Siblings []string
	// Dependencies are the packs of local dependencies. They come before Classpath.
	Dependencies []string
	Classpath    []string
}

// Compile returns the class files of the job's part.
func Compile(job CompileJob) (archive.Entries, error) {
	classes, err := job.run("javac", slices.Concat(commonFlags, javacFlags))
	return archive.Compress(classes), err
}

// run returns what one of the JDK's tools writes.
func (job CompileJob) run(tool string, flags []string) (fileset.Files, error) {
	sources := javaFiles(job.Sources)
	if len(sources) == 0 {
		return nil, nil
	}
	dir, err := os.MkdirTemp("", "javac")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	if err := stage(job, sources, dir); err != nil {
		return nil, err
	}
	compiler, err := filepath.Abs(job.Compiler)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(compiler, append(flags, "-d", "out", "@arguments")...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "LC_ALL=C.UTF-8") // For file names outside ASCII.
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %s: %w\n%s"+
			"If a package is missing, add its SDK to local_dependencies or its jar to the `artifacts` of pulumi.java", job.Label, tool, err, output)
	}
	return fileset.ReadDir(filepath.Join(dir, "out"))
}

// stage writes into dir the sources and the file of arguments that names them.
func stage(job CompileJob, sources archive.Entries, dir string) error {
	if err := sources.Extract(filepath.Join(dir, sourceRoot)); err != nil {
		return err
	}
	siblings, err := readSources(job.Siblings...)
	if err != nil {
		return err
	}
	const siblingsZip = "siblings.zip"
	if err := archive.WriteZip(filepath.Join(dir, siblingsZip), siblings); err != nil {
		return err
	}
	classpath, sourcepath, err := searchPaths(job)
	if err != nil {
		return err
	}

	separator := string(os.PathListSeparator)
	arguments := []string{
		"-classpath", strings.Join(classpath, separator),
		"-sourcepath", strings.Join(append([]string{siblingsZip}, sourcepath...), separator),
	}
	for _, source := range sources {
		arguments = append(arguments, sourceRoot+source.Name)
	}
	return os.WriteFile(filepath.Join(dir, "arguments"), argumentFile(arguments), 0o644)
}

// argumentFile is what java and javac read after an @.
func argumentFile(arguments []string) []byte {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	var file []byte
	for _, argument := range arguments {
		file = fmt.Appendf(file, "\"%s\"\n", escape.Replace(argument))
	}
	return file
}

func readSources(parts ...string) (archive.Entries, error) {
	var sources archive.Entries
	for _, part := range parts {
		entries, err := archive.ReadZip(part)
		if err != nil {
			return nil, err
		}
		sources = append(sources, javaFiles(entries)...)
	}
	return sources, nil
}

func javaFiles(part archive.Entries) archive.Entries { return Code(part).Moved(sourceRoot, "") }

// Code returns what the compiler reads of some sources.
func Code(sources archive.Entries) archive.Entries {
	return slices.DeleteFunc(slices.Clone(sources), func(e archive.Entry) bool { return !strings.HasSuffix(e.Name, ".java") })
}

// searchPaths returns absolute paths of jars. A dependency's sources serve only
// when it has no classes.
func searchPaths(job CompileJob) (classpath, sourcepath []string, err error) {
	var jars []string
	for _, pack := range job.Dependencies {
		err := fs.WalkDir(os.DirFS(pack), ".", func(name string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(name, ".jar") {
				jars = append(jars, filepath.Join(pack, filepath.FromSlash(name)))
			}
			return err
		})
		if err != nil {
			return nil, nil, err
		}
	}
	for _, jar := range slices.Concat(jars, job.Classpath) {
		absolute, err := filepath.Abs(jar)
		if err != nil {
			return nil, nil, err
		}
		if stem, isSources := strings.CutSuffix(jar, "-sources.jar"); !isSources {
			classpath = append(classpath, absolute)
		} else if !slices.Contains(jars, stem+".jar") {
			sourcepath = append(sourcepath, absolute)
		}
	}
	return classpath, sourcepath, nil
}
