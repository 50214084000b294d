package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// newCommand returns a command that takes flags only.
func newCommand(name, summary string, run func() error) *cobra.Command {
	return &cobra.Command{
		Use:   name,
		Short: summary,
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return run() },
	}
}

// requiredString adds a string flag that must be given.
func requiredString(cmd *cobra.Command, value *string, name, usage string) {
	cmd.Flags().StringVar(value, name, "", usage)
	cobra.CheckErr(cmd.MarkFlagRequired(name))
}

// pairs groups the values of a flag that is repeated twice for each item.
// Paths may hold any separator, so one value cannot carry both.
func pairs(flag string, values []string) ([][2]string, error) {
	if len(values)%2 != 0 {
		return nil, fmt.Errorf("--%s must be given twice for each item", flag)
	}
	grouped := make([][2]string, 0, len(values)/2)
	for i := 0; i < len(values); i += 2 {
		grouped = append(grouped, [2]string{values[i], values[i+1]})
	}
	return grouped, nil
}

// pairsByKey is pairs for items that each start with a key of their own.
func pairsByKey(flag string, values []string) (map[string]string, error) {
	grouped, err := pairs(flag, values)
	byKey := map[string]string{}
	for _, pair := range grouped {
		byKey[pair[0]] = pair[1]
	}
	return byKey, err
}

// schemaFlags are the schemas that a command may load.
type schemaFlags struct{ files, locals []string }

func (f *schemaFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.files, "schema", nil, "twice for each loadable schema: its Package message, then its document")
	cmd.Flags().StringArrayVar(&f.locals, "local-sdk", nil, "the Sdk message of a local dependency, whose schema wins over a published one")
}

func (f schemaFlags) loader() (*catalog.Catalog, error) {
	files, err := pairs("schema", f.files)
	if err != nil {
		return nil, err
	}
	locals, err := message.ReadAll[pb.Sdk](f.locals)
	if err != nil {
		return nil, err
	}
	sources := make([]catalog.Source, len(files))
	for i, file := range files {
		pkg, err := message.Read[pb.Package](file[0])
		if err != nil {
			return nil, err
		}
		isLocal := slices.ContainsFunc(locals, func(local *pb.Sdk) bool { return local.GetPackage().GetLabel() == pkg.GetLabel() })
		sources[i] = catalog.Source{Package: pkg, Document: file[1], Local: isLocal}
	}
	return catalog.New(sources)
}

// documentFlags are a document that split wrote, and the user's name for it.
type documentFlags struct{ path, source string }

func (f *documentFlags) register(cmd *cobra.Command) {
	requiredString(cmd, &f.path, "document", "the schema in normal form, or one piece of it")
	requiredString(cmd, &f.source, "source-name", "the user's file, for messages")
}

func (f documentFlags) load() (*schema.Document, error) {
	doc, err := schema.Load(f.path)
	if err == nil {
		doc.Source = f.source
	}
	return doc, err
}

// sourceFlags are files and directories that form one folder.
type sourceFlags struct {
	name   string
	values []string
}

func (f *sourceFlags) register(cmd *cobra.Command, name string) {
	f.name = name
	cmd.Flags().StringArrayVar(&f.values, name, nil, "twice for each file or directory: its place in the folder, then its path")
}

func (f *sourceFlags) tree() (fileset.Tree, error) {
	sources, err := pairs(f.name, f.values)
	if err != nil {
		return nil, err
	}
	tree := fileset.Tree{}
	for _, source := range sources {
		if err := tree.Add(source[0], source[1]); err != nil {
			return nil, err
		}
	}
	return tree, nil
}
