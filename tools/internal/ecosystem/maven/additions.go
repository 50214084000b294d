package maven

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Extend implements ecosystem.ManifestExtender. It only checks them, since the sources have no POM.
func (Language) Extend(_ fileset.Files, _ ecosystem.SDK, additions []byte) error {
	_, err := extendPOM([]byte("<project></project>"), additions)
	return err
}

// extendPOM adds to the dependencies, and lets any other element take the place of its namesake.
func extendPOM(pom, additions []byte) ([]byte, error) {
	elements, err := ecosystem.XMLFragment(additions, "project")
	if err != nil {
		return nil, err
	}
	for _, element := range elements {
		if slices.Contains([]string{"groupId", "artifactId", "version", "packaging"}, element.Name) {
			return nil, ecosystem.NotAddable("<" + element.Name + ">")
		}
		present, endTag, err := ecosystem.XMLChildren(pom)
		if err != nil {
			return nil, err
		}
		text := additions[element.Start:element.End]
		i := slices.IndexFunc(present, func(e ecosystem.XMLElement) bool { return e.Name == element.Name })
		switch {
		case i < 0:
			pom = slices.Concat(pom[:endTag], []byte("  "), text, []byte("\n"), pom[endTag:])
		case element.Name == "dependencies":
			added, _, _ := ecosystem.XMLChildren(text) // It is part of what has just been read.
			end := present[i].End - len("</dependencies>")
			for _, dependency := range slices.Backward(added) {
				pom = slices.Concat(pom[:end], []byte("  "), text[dependency.Start:dependency.End], []byte("\n  "), pom[end:])
			}
		default:
			pom = slices.Concat(pom[:present[i].Start], text, pom[present[i].End:])
		}
	}
	return pom, nil
}
