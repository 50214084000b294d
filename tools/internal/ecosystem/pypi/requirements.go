package pypi

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const requirementsFile = "requirements.txt"

var (
	// logicalLine is a line of a requirements file, with those that continue it.
	logicalLine = regexp.MustCompile(`(?:[^#\n]*\\\n)*.*\n?`)
	comment     = regexp.MustCompile(`(^|\s)#.*`)
	include     = regexp.MustCompile(`^(?:-[rc]|--requirement|--constraint)[=\s]*(.+)`)
	byName      = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*($|[<>=~!\[(;@\\]|\s-)`)
	byEgg       = regexp.MustCompile(`[#&]egg=([\w.-]+)`)
	byWheel     = regexp.MustCompile(`([\w.]+)-[^/\s]+\.whl\b`)
	bySDKFolder = regexp.MustCompile(`\b` + ecosystem.VendorDir + `[/\\]([\w.-]+)[/\\]?$`)
)

func withoutComment(line string) string { return strings.TrimSpace(comment.ReplaceAllString(line, "")) }

// requiredName returns the distribution that a requirement names, as fileStem spells it, or "".
func requiredName(requirement string) string {
	for _, form := range []*regexp.Regexp{byEgg, byWheel, byName} {
		if match := form.FindStringSubmatch(withoutComment(requirement)); match != nil {
			return fileStem(match[1])
		}
	}
	return ""
}

// requires also knows the folder in which `pulumi package add` leaves an SDK.
func requires(requirement string, dependency ecosystem.ProjectDependency) bool {
	if folder := bySDKFolder.FindStringSubmatch(withoutComment(requirement)); folder != nil {
		if folder[1] == dependency.Package || fileStem(folder[1]) == fileStem(dependency.Name) {
			return true
		}
	}
	return requiredName(requirement) == fileStem(dependency.Name)
}

// readRequirements returns a file and those of the project that it includes, and the statements of them all.
func readRequirements(p *ecosystem.Project, file string) (files, statements []string, err error) {
	files = []string{file}
	for i := 0; i < len(files) && err == nil; i++ {
		err = p.Read(files[i], func(text []byte) error {
			for _, line := range logicalLine.FindAllString(string(text), -1) {
				statements = append(statements, line)
				if match := include.FindStringSubmatch(withoutComment(line)); match != nil {
					if included := path.Join(path.Dir(files[i]), match[1]); p.Has(included) && !slices.Contains(files, included) {
						files = append(files, included)
					}
				}
			}
			return nil
		})
	}
	return files, statements, err
}

// wireRequirements makes a file name each local wheel, and neither it nor those that it includes any other copy.
func wireRequirements(p *ecosystem.Project, file string, locals []ecosystem.ProjectDependency) error {
	files, statements, err := readRequirements(p, file)
	if err != nil {
		return err
	}
	// Once one requirement has a hash, pip wants one of each.
	needsHash := slices.ContainsFunc(statements, func(line string) bool { return strings.Contains(withoutComment(line), "--hash") })
	for _, local := range locals {
		wanted := local.Reference
		if needsHash {
			wanted += fmt.Sprintf(" --hash=sha256:%x", sha256.Sum256(local.Artifact[path.Base(local.Reference)]))
		}
		for _, name := range files {
			err := p.Edit(name, func(text []byte) ([]byte, error) {
				isPresent := name != file
				text = logicalLine.ReplaceAllFunc(text, func(line []byte) []byte {
					if !isPresent && withoutComment(string(line)) == wanted {
						isPresent = true
					} else if requires(string(line), local) {
						return nil
					}
					return line
				})
				if isPresent {
					return text, nil
				}
				return appendLines(text, wanted), nil
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func appendLines(text []byte, lines ...string) []byte {
	for _, line := range lines {
		if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
			text = append(text, '\n')
		}
		text = append(text, line+"\n"...)
	}
	return text
}
