package tfgen

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// docs are the upstream provider's, by their paths in its repository.
type docs fileset.Tree

var (
	// inRepository matches the end of a path, from its last docs folder on.
	inRepository = regexp.MustCompile(`^.*/(website/docs/.*)$|^.*/(docs/.*)$`)
	// kinds has the folders that tfgen reads, with what its messages call their subjects.
	kinds = map[string]string{
		"docs/resources": "resource", "website/docs/r": "resource",
		"docs/data-sources": "data source", "website/docs/d": "data source",
	}
	notFound = regexp.MustCompile(`could not find docs for (resource|data source) '(\w+)'`)
)

// findDocs places files and directories by the ends of their paths, so that it does not matter where the repository lies.
func findDocs(paths []string) (docs, error) {
	given := fileset.Tree{}
	for i, file := range paths {
		if err := given.Add(fmt.Sprint(i), file); err != nil {
			return nil, err
		}
	}
	found := docs{}
	for _, name := range given.Names() {
		match := inRepository.FindStringSubmatch("/" + filepath.ToSlash(given[name]))
		if match == nil {
			continue
		}
		place := match[1] + match[2]
		if other, taken := found[place]; taken {
			return nil, fmt.Errorf("docs has both %s and %s; give the docs of one provider", other, given[name])
		}
		found[place] = given[name]
	}
	if len(paths) > 0 && found.count() == 0 {
		return nil, fmt.Errorf("docs has no file in docs/resources, docs/data-sources, website/docs/r or website/docs/d, "+
			"which are the folders that tfgen reads; the first is %s", paths[0])
	}
	return found, nil
}

// count returns how many describe a resource or a data source.
func (d docs) count() (n int) {
	for place := range d {
		if kinds[path.Dir(place)] != "" {
			n++
		}
	}
	return n
}

// missedIn returns those that tfgen's log says it could not find. It only warns, and writes a schema without them.
func (d docs) missedIn(log string) (places []string) {
	lacking := map[[2]string]bool{}
	for _, match := range notFound.FindAllStringSubmatch(log, -1) {
		_, withoutProvider, _ := strings.Cut(match[2], "_")
		lacking[[2]string{match[1], match[2]}], lacking[[2]string{match[1], withoutProvider}] = true, true
	}
	for _, place := range fileset.Tree(d).Names() {
		if subject, _, _ := strings.Cut(path.Base(place), "."); lacking[[2]string{kinds[path.Dir(place)], subject}] {
			places = append(places, place)
		}
	}
	return places
}
