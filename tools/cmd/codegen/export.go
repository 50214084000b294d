package main

import (
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/schema"
)

func exportCommand() *cobra.Command {
	var document, packageFile, out string
	cmd := newCommand("export", "Write a schema with its final version, for people and other tools", func() error {
		pkg, err := message.Read[pb.Package](packageFile)
		if err != nil {
			return err
		}
		doc, err := schema.Load(document)
		if err != nil {
			return err
		}
		if err := doc.SetVersion(pkg.GetVersion()); err != nil {
			return err
		}
		value := jsontext.Value(doc.Bytes())
		if err := value.Indent(jsontext.WithIndent("  ")); err != nil {
			return err
		}
		return fileset.WriteFile(out, append(value, '\n'))
	})
	requiredString(cmd, &document, "document", "the schema in normal form")
	requiredString(cmd, &packageFile, "package", "its Package message")
	requiredString(cmd, &out, "out", "where to write the schema")
	return cmd
}
