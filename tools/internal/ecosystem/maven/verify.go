package maven

import (
	"context"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

//go:embed Trial.java
var trialProgram []byte

//go:embed Values.java
var valuesProgram []byte

const buildClasspath = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"

// Needs implements ecosystem.Verifier.
func (Language) Needs() []string { return []string{"java", "javac", "mvn"} }

// Verify implements ecosystem.Verifier.
func (Language) Verify(ctx context.Context, trial ecosystem.Trial) (string, error) {
	classpath, err := resolve(ctx, trial)
	if err != nil {
		return "", err
	}
	// The sources of an artifact without classes are compiled here, as its user's build would.
	files := fileset.Files{"Trial.java": trialProgram, "Values.java": valuesProgram}
	compile, classes := []string{"-classpath", classpath, "Trial.java", "Values.java"}, []string{}
	for _, artifact := range trial.Artifacts {
		suffix := "-" + artifact.GetRegistryVersion() + ".jar"
		if artifact.GetSourceOnly() {
			suffix = "-sources.jar"
		}
		for _, jar := range trial.Only(artifact).Files(suffix) {
			entries, err := archive.ReadZip(jar)
			if err != nil {
				return "", err
			}
			for _, entry := range entries {
				stem, extension, _ := strings.Cut(entry.Name, ".")
				if artifact.GetPackage() != "pulumi" && (extension == "class" || extension == "java") && !strings.Contains(stem, "-info") {
					classes = append(classes, strings.ReplaceAll(stem, "/", "."))
				}
				if extension == "java" {
					compile = append(compile, "src/"+entry.Name)
					if files["src/"+entry.Name], err = entry.Bytes(); err != nil {
						return "", err
					}
				}
			}
		}
	}
	files["compile"], files["classes.txt"] = argumentFile(compile), []byte(strings.Join(classes, "\n"))
	files["options"] = argumentFile([]string{"-XX:TieredStopAtLevel=1", "-classpath", "classes" + string(os.PathListSeparator) + classpath})
	if files["methods.json"], err = listMethods(trial.Files("-sources.jar")); err != nil {
		return "", err
	}
	if err := files.WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	if _, err := trial.Run(ctx, "javac", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", "@compile"); err != nil {
		return "", err
	}
	summary, err := trial.Summary(ctx, "java", "@options", "Trial", "classes.txt")
	if err != nil {
		return "", err
	}
	return trial.CheckValues(ctx, summary+" on "+coreJar.FindString(classpath), "java", "@options", "Values")
}

var (
	functionMethod = regexp.MustCompile(`(?m)^    public static .* (\S+)\(.* options\) \{\n +return .*?\.invoke\("(.*?)"`)
	configMethod   = regexp.MustCompile(`(?m)^    public .* (\S+)\(\) \{\n +return [^"]*"(.*?)"`)
	configName     = regexp.MustCompile(`com\.pulumi\.Config\.of\("(.*?)"\)`)
)

// listMethods finds the class and the method of each function and configuration variable, since only their code has its token.
func listMethods(sourceJars []string) ([]byte, error) {
	methods := map[string][2]string{}
	for _, jar := range sourceJars {
		entries, err := archive.ReadZip(jar)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !strings.HasSuffix(entry.Name, "Functions.java") && !strings.HasSuffix(entry.Name, "/Config.java") {
				continue
			}
			content, err := entry.Bytes()
			if err != nil {
				return nil, err
			}
			pattern, prefix := functionMethod, "function "
			if match := configName.FindSubmatch(content); match != nil {
				pattern, prefix = configMethod, "config "+string(match[1])+":"
			}
			for _, match := range pattern.FindAllStringSubmatch(string(content), -1) {
				methods[prefix+match[2]] = [2]string{strings.ReplaceAll(strings.TrimSuffix(entry.Name, ".java"), "/", "."), match[1]}
			}
		}
	}
	return json.Marshal(methods)
}

var coreJar = regexp.MustCompile(`pulumi-\d[^/\\]*\.jar`)

// resolve has Maven find the class path, with a local repository of its own that starts as the release.
func resolve(ctx context.Context, trial ecosystem.Trial) (string, error) {
	pom := pomFile{ModelVersion: "4.0.0", coordinates: coordinates{"trial", "trial", "1"}, Packaging: "pom"}
	if !trial.HasCore() {
		pom.Dependencies = []pomDependency{{coordinates: coordinates{"com.pulumi", "pulumi", "[1,2-a)"}}}
	}
	for _, artifact := range trial.Artifacts {
		group, name, _ := strings.Cut(artifact.GetRegistryName(), ":")
		dependency := pomDependency{coordinates: coordinates{group, name, artifact.GetRegistryVersion()}}
		if artifact.GetSourceOnly() {
			dependency.Classifier = "sources"
		}
		pom.Dependencies = append(pom.Dependencies, dependency)
	}
	content, err := ecosystem.MarshalXML(pom)
	if err != nil {
		return "", err
	}
	if err := (fileset.Files{"pom.xml": content}).WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	repository := filepath.Join(trial.WorkDir, "repository")
	if err := os.CopyFS(repository, os.DirFS(filepath.Join(trial.Release, "java"))); err != nil {
		return "", err
	}
	args := []string{"--batch-mode", "--quiet", "-Dmaven.repo.local=" + repository, "-Dmdep.outputFile=classpath", buildClasspath}
	if home, err := os.UserHomeDir(); err == nil {
		// Maven 3.9 and later read what the user has downloaded already.
		args = slices.Insert(args, 0, "-Dmaven.repo.local.tail="+filepath.Join(home, ".m2", "repository"))
	}
	if _, err := trial.Run(ctx, "mvn", args...); err != nil {
		return "", err
	}
	classpath, err := os.ReadFile(filepath.Join(trial.WorkDir, "classpath"))
	return string(classpath), err
}
