// Package pcl checks the syntax of a PCL program that is held in memory, finds what it
// uses, and words its diagnostics. It is the one scanner, for the rules and for Gazelle.
// It reads no file: a component can only come from the files that it is given.
package pcl

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// programFiles are the stems of the files that generators write a program to.
var programFiles = []string{"index", "main", "Program", "__main__"}

// File is one *.pp file.
type File struct {
	// Path places the file among the others, with slashes.
	Path string
	// Shown is the path by which the user knows the file.
	Shown string
	// Text is the content, in UTF-8.
	Text []byte
}

// Program is a folder of PCL files, with the components that it uses.
type Program struct {
	// Dir is the program's folder, in the terms of File.Path.
	Dir string
	// Uses lists each place that names a package, components included.
	Uses []Use
	// Paths lists each place that reads a file by a literal path.
	Paths []Path
	// Components lists each place that declares a component.
	Components []hcl.Range
	// FileClashes are errors for Pulumi's generators, which name a component's file after its folder.
	FileClashes hcl.Diagnostics

	files []File
	// folders holds the base name of each component's folder, and the last such folder. isScanned has them all.
	folders   map[string]string
	isScanned map[string]bool
}

// Parse checks the syntax of the program in dir and of its components. It
// returns a Program even with errors, so that it can word them.
func Parse(files []File, dir string) (*Program, hcl.Diagnostics) {
	p := &Program{Dir: path.Clean(dir), folders: map[string]string{}, isScanned: map[string]bool{}}
	for _, file := range files {
		file.Text = normalizeLines(file.Text)
		p.files = append(p.files, file)
	}
	slices.SortFunc(p.files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	diags := p.scan([]string{p.Dir})
	if !diags.HasErrors() && p.IsBlank() {
		diags = diags.Append(&hcl.Diagnostic{
			Severity: hcl.DiagWarning, // Pulumi accepts it.
			Summary:  p.Shown() + " is empty",
			Detail:   "If the program is meant to do nothing, say so in a comment.",
		})
	}
	return p, diags
}

// IsBlank reports whether the program's own files hold only white space.
func (p *Program) IsBlank() bool {
	return !slices.ContainsFunc(p.filesIn(p.Dir), func(f File) bool { return len(bytes.TrimSpace(f.Text)) > 0 })
}

// Files returns the text of every file by its path.
func (p *Program) Files() map[string][]byte {
	files := map[string][]byte{}
	for _, file := range p.files {
		files[file.Path] = file.Text
	}
	return files
}

// Shown names the program's own files as the user knows them.
func (p *Program) Shown() string {
	var names []string
	for _, file := range p.filesIn(p.Dir) {
		names = append(names, file.Shown)
	}
	return strings.Join(names, ", ")
}

// normalizeLines keeps an editor's line ends out of heredocs and comments,
// which the generators copy.
func normalizeLines(text []byte) []byte {
	text = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	return text
}

// scan records what the last folder of trail uses, and descends into its components.
func (p *Program) scan(trail []string) hcl.Diagnostics {
	var diags hcl.Diagnostics
	variables := map[string]variable{}
	for _, file := range p.filesIn(trail[len(trail)-1]) {
		outline, syntaxDiags := Scan(p.nameOf(file), file.Text)
		diags = diags.Extend(syntaxDiags)
		maps.Copy(variables, outline.variables)
		p.Uses, p.Paths = append(p.Uses, outline.Uses...), append(p.Paths, outline.Paths...)
		for _, block := range outline.components {
			p.Components = append(p.Components, block.DefRange())
			diags = diags.Extend(p.scanComponent(trail, block))
		}
	}
	return diags.Extend(checkCycles(variables))
}

func (p *Program) scanComponent(trail []string, block *hclsyntax.Block) hcl.Diagnostics {
	source, at := block.Labels[1], block.LabelRanges[1]
	dir := path.Join(trail[len(trail)-1], source)
	switch other, seen := p.folders[path.Base(dir)]; {
	case path.IsAbs(source) || len(p.filesIn(dir)) == 0:
		return Errorf(at, "Add the component's files to srcs, and name its folder relative to this file.",
			"srcs has no .pp file in the folder %q", source)
	case slices.Contains(trail, dir):
		return Errorf(at, "Remove one of these component blocks.",
			"the component contains itself: %s", strings.Join(append(slices.Clone(trail), dir), " -> "))
	case p.isScanned[dir]:
		return nil
	case slices.Contains(programFiles, path.Base(dir)):
		p.FileClashes = p.FileClashes.Extend(Errorf(at, "A language host names a component's file after its folder. Rename the folder.",
			"the component would replace the program's own file"))
	case seen:
		p.FileClashes = p.FileClashes.Extend(Errorf(at, "A language host names a component's file after its folder. Rename one of the folders.",
			"the components in %s and %s would be written to one file", other, dir))
	}
	p.folders[path.Base(dir)], p.isScanned[dir] = dir, true
	return p.scan(append(slices.Clone(trail), dir))
}

func (p *Program) filesIn(dir string) []File {
	return slices.DeleteFunc(slices.Clone(p.files), func(f File) bool { return path.Dir(f.Path) != dir })
}

// nameOf is the file's name in source ranges: its path from the program's
// folder, which for a top-level file is what a language host calls it too.
func (p *Program) nameOf(file File) string {
	name, err := filepath.Rel(p.Dir, file.Path)
	if err != nil {
		return file.Path
	}
	return filepath.ToSlash(name)
}

// Packages returns the sorted names of the packages that the program uses.
func (p *Program) Packages() []string {
	names := map[string]bool{}
	for _, use := range p.Uses {
		names[use.Package] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// Errorf returns one error about a place in the program, with its cure.
func Errorf(at hcl.Range, cure, format string, args ...any) hcl.Diagnostics {
	return hcl.Diagnostics{{Severity: hcl.DiagError, Summary: fmt.Sprintf(format, args...), Detail: cure, Subject: &at}}
}
