package gazelle

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/bazelbuild/bazel-gazelle/walk"

	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/pcl"
)

func isPCL(name string) bool { return strings.EqualFold(path.Ext(name), ".pp") }

func hasPCL(dir string) bool {
	entries, _ := os.ReadDir(dir) // Gazelle reports a directory that it cannot read.
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return isPCL(entry.Name()) && !entry.IsDir() })
}

func isFile(dir, name string) bool {
	info, err := os.Stat(filepath.Join(dir, name))
	return err == nil && !info.IsDir()
}

// generatePrograms updates every pulumi_program, and adds one for each chosen language that has none.
func (g *generator) generatePrograms() {
	var found []string
	if !g.settings.isComponent && slices.ContainsFunc(g.RegularFiles, isPCL) {
		found = slices.DeleteFunc(slices.Clone(g.RegularFiles), func(name string) bool { return !isPCL(name) && name != "Pulumi.yaml" })
		for _, subdir := range g.Subdirs {
			found = append(found, slices.DeleteFunc(g.filesUnder(subdir), func(name string) bool { return !isPCL(name) })...)
		}
	}

	written := g.generateWritten()
	programs := slices.DeleteFunc(g.existing(programKind), func(r *rule.Rule) bool { return slices.Contains(written, r) || r.Attr("binary") != nil })
	for _, old := range programs {
		g.updateProgram(old, found)
	}
	missing := slices.Clone(g.settings.languages)
	if missing == nil && len(programs) == 0 {
		missing = sdkLanguages
	}
	for _, old := range programs {
		missing = slices.DeleteFunc(missing, func(language string) bool { return language == old.AttrString("language") })
	}
	if len(found) == 0 || len(missing) == 0 {
		return
	}
	srcs, needs, ok := g.readProgram(found)
	if !ok {
		return
	}
	for _, language := range missing {
		r := g.newRule(programKind, g.programName(language))
		r.SetAttr("srcs", sortedSet(slices.Concat(srcs, g.pins(language))))
		r.SetAttr("language", language)
		g.emit(r, needs)
	}
}

func (g *generator) programName(language string) string {
	return path.Base(path.Join("program", g.Rel)) + "_" + language
}

func (g *generator) updateProgram(old *rule.Rule, found []string) {
	listed := old.AttrStrings("srcs")
	isList := listed != nil
	remaining := g.remaining(listed)
	if len(found) == 0 {
		// Sources that Gazelle did not find are the user's business, unless they are gone.
		gone := isList && !slices.ContainsFunc(remaining, func(src string) bool { return isPCL(src) || !isFile(g.Dir, src) })
		if !slices.ContainsFunc(listed, isPCL) {
			gone = gone && !slices.ContainsFunc(remaining, func(src string) bool { return strings.HasPrefix(path.Base(src), "Pulumi.") })
		}
		if glob, isGlob := rule.ParseGlobExpr(old.Attr("srcs")); isGlob && slices.ContainsFunc(glob.Patterns, isPCL) {
			gone = !slices.ContainsFunc(g.filesUnder("."), isPCL)
		}
		if gone && len(keptStrings(old, "srcs")) == 0 && !isKept(old, "srcs") {
			old.Delete() // Merging an empty rule would leave a glob, and so the rule.
		}
		return
	}
	srcs, needs, ok := g.readProgram(found)
	if !ok {
		return
	}
	r := g.update(old)
	if isList {
		// An asset's path may be computed, so a file that the user listed stays while it exists.
		assets := slices.DeleteFunc(remaining, func(src string) bool { return isPCL(src) && isFile(g.Dir, src) })
		if old.Attr("pulumi_yaml") != nil {
			srcs = slices.DeleteFunc(srcs, func(src string) bool { return src == "Pulumi.yaml" })
		}
		r.SetAttr("srcs", sortedSet(slices.Concat(srcs, assets, g.pins(old.AttrString("language")))))
	}
	g.emit(r, needs)
}

// readProgram adds to a program's files the assets that they name.
func (g *generator) readProgram(files []string) (srcs []string, needs programNeeds, ok bool) {
	srcs = slices.Clone(files)
	for _, file := range files {
		if !isPCL(file) {
			continue
		}
		outline, err := scanFile(filepath.Join(g.Dir, file))
		if err != nil {
			warn(g.Config, "%v\nThe programs in //%s stay as they are. If this is not PCL, add: # gazelle:exclude %s", err, g.Rel, file)
			return nil, needs, false
		}
		for _, use := range outline.Uses {
			needs.packages = append(needs.packages, use.Package)
		}
		for _, asset := range outline.Paths {
			if asset := path.Clean(asset.Name); asset != "." && fs.ValidPath(asset) {
				srcs = append(srcs, g.filesUnder(asset)...)
			}
		}
	}
	needs.packages = sortedSet(needs.packages)
	return sortedSet(srcs), needs, true
}

func scanFile(path string) (pcl.Outline, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return pcl.Outline{}, err
	}
	outline, diags := pcl.Scan(path, text)
	if diags.HasErrors() {
		return outline, diags
	}
	return outline, nil
}

// filesUnder returns this package's files at or below a path, as Gazelle's exclusions leave them.
func (g *generator) filesUnder(name string) []string {
	if isFile(g.Dir, name) {
		return []string{name}
	}
	rel := strings.TrimPrefix(path.Join("/", g.Rel, name), "/")
	info, err := walk.GetDirInfo(rel)
	if err != nil || (info.File != nil || g.newPackages[rel]) && name != "." {
		return nil
	}
	var files []string
	for _, file := range info.RegularFiles {
		files = append(files, path.Join(name, file))
	}
	for _, subdir := range info.Subdirs {
		files = append(files, g.filesUnder(path.Join(name, subdir))...)
	}
	return files
}
