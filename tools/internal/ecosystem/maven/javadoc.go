package maven

import (
	"maps"
	"path"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

var javadocFlags = []string{
	"-quiet", "-notimestamp", "-docencoding", "UTF-8", "-charset", "UTF-8",
	// Descriptions are Markdown, which the linter would take for faulty HTML.
	"-Xdoclint:none", "-Xmaxwarns", "1",
}

// Document returns the javadoc jar of the job's sources, laid out as in the pack of that name and version.
// The job's compiler is javadoc.
func Document(job CompileJob, name, version string) (fileset.Files, error) {
	pages, err := job.run("javadoc", slices.Concat(commonFlags, javadocFlags))
	if err != nil {
		return nil, err
	}
	// JDK 11 zips copies of its search index, with the time of day.
	maps.DeleteFunc(pages, func(name string, _ []byte) bool { return path.Ext(name) == ".zip" })
	jar, err := archive.Zip(jarManifest(), archive.Compress(pages))
	_, _, stem := locate(name, version)
	files := fileset.Files{stem + "-javadoc.jar": jar}
	addChecksums(files)
	return files, err
}
