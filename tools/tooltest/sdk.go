package tooltest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"rules_pulumi_codegen/tools/internal/parts"
)

// Languages are those that have SDKs.
var Languages = []string{"dotnet", "go", "java", "nodejs", "python"}

// SDK is a pulumi_sdk target in all of Languages.
type SDK struct {
	// Label defaults to one made from the schema's.
	Label             string
	Schema            *Schema
	LocalDependencies []*SDK
	GoModulePath      string
	ResolveMarkup     bool
	// GenerateFlags are more flags for the generate command, such as --extra.
	GenerateFlags []string

	dir   string
	parts map[string][]string
}

// Describe builds the schema and writes the Sdk message.
func (s *SDK) Describe(t testing.TB) error {
	if s.dir != "" {
		return nil
	}
	if err := s.Schema.Build(t); err != nil {
		return err
	}
	s.dir, s.parts = t.TempDir(), map[string][]string{}
	s.Label = cmp.Or(s.Label, s.Schema.Label+".sdk")
	args := []string{"describe", "--label", s.Label, "--package", s.Schema.Package(), "--go-module-path=" + s.GoModulePath, "--out", s.Description()}
	for _, dependency := range s.LocalDependencies {
		if err := dependency.Describe(t); err != nil {
			return err
		}
		args = append(args, "--direct", dependency.Description())
	}
	for _, dependency := range s.transitive() {
		args = slices.Concat(args, repeat("--transitive", dependency.Description()), SchemaFlags(dependency.Schema))
	}
	return Run(slices.Concat(args, repeat("--language", Languages...), SchemaFlags(s.Schema))...)
}

func (s *SDK) transitive() []*SDK {
	var all []*SDK
	for _, dependency := range s.LocalDependencies {
		all = append(append(all, dependency.transitive()...), dependency)
	}
	return all
}

// Description is the path of the Sdk message.
func (s *SDK) Description() string { return filepath.Join(s.dir, "sdk.json") }

// Parts generates one language and returns the paths of its parts.
func (s *SDK) Parts(t testing.TB, language string) ([]string, error) {
	if err := s.Describe(t); err != nil {
		return nil, err
	}
	if paths, done := s.parts[language]; done {
		return paths, nil
	}
	var paths []string
	generate := func(command, document string, more ...string) error {
		paths = append(paths, filepath.Join(s.dir, fmt.Sprintf("%s%d.zip", language, len(paths))))
		return Run(append([]string{
			command, "--language", language, "--document", document, "--source-name", s.Schema.Src,
			fmt.Sprint("--resolve-markup=", s.ResolveMarkup), "--out", paths[len(paths)-1],
		}, more...)...)
	}
	schema := s.Schema
	root, flags, shards := schema.Document(), slices.Concat(repeat("--sdk", s.Description()), SchemaFlags(schema.Deps...), s.GenerateFlags), []string(nil)
	whole := language == "nodejs" || language == "python" && slices.Contains(flags, "--extra")
	if schema.Shards > 1 && !whole {
		root, flags, shards = schema.file("root"), append(flags, "--outline", schema.file("outline")), schema.shards()
	}
	if err := generate("generate", root, flags...); err != nil {
		return nil, err
	}
	for _, shard := range shards {
		if err := generate("generate-shard", shard, "--major", schema.file("major")); err != nil {
			return nil, err
		}
	}
	s.parts[language] = paths
	return paths, nil
}

// Sources returns the files of the target :<name>.<language>.
func (s *SDK) Sources(t testing.TB, language string) (map[string][]byte, error) {
	paths, err := s.Parts(t, language)
	if err != nil {
		return nil, err
	}
	entries, err := parts.Merge(paths)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		if files[entry.Name], err = entry.Bytes(); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Pack builds :<name>.<language>.pack and .archive, and returns their paths.
// nodejs needs the flag --compiler.
func (s *SDK) Pack(t testing.TB, language string, flags ...string) (dir, archive string, err error) {
	paths, err := s.Parts(t, language)
	if err != nil {
		return "", "", err
	}
	dir = filepath.Join(t.TempDir(), "pack")
	archive = dir + ".archive"
	args := []string{"pack", "--sdk", s.Description(), "--language", language, "--out", dir, "--archive-out", archive}
	return dir, archive, Run(slices.Concat(args, repeat("--part", paths...), flags)...)
}
