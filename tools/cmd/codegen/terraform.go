package main

import (
	"context"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/plugin/terraform"
	"rules_pulumi_codegen/tools/internal/plugin/tfgen"
	"rules_pulumi_codegen/tools/internal/schema"
)

func terraformSchemaCommand() *cobra.Command {
	request := terraform.Request{Warnings: os.Stderr}
	var out, namespace, goImportPath string
	cmd := newCommand("terraform-schema", "Runs a Terraform provider under the bridge and writes its schema in normal form", func() error {
		text, err := terraform.GetSchema(context.Background(), request)
		if err != nil {
			return err
		}
		doc, err := schema.Parse("the schema of "+request.Label, text)
		if err != nil {
			return err
		}
		for keys, value := range map[string]string{"namespace": namespace, "language.go.importBasePath": goImportPath} {
			if value != "" {
				if err := doc.Set(value, strings.Split(keys, ".")...); err != nil {
					return err
				}
			}
		}
		return fileset.WriteFile(out, doc.Bytes())
	})
	requiredString(cmd, &request.Source, "source", "the provider's full address")
	requiredString(cmd, &request.Version, "version", "the provider's version")
	requiredString(cmd, &request.Binary, "binary", "the provider's executable")
	requiredString(cmd, &request.Label, "binary-label", "its target")
	requiredString(cmd, &request.Bridge, "bridge", "the bridge's executable")
	requiredString(cmd, &request.BridgeLabel, "bridge-label", "its target")
	requiredString(cmd, &out, "out", "the JSON file to write")
	cmd.Flags().StringVar(&namespace, "namespace", "", "the schema's namespace")
	cmd.Flags().StringVar(&goImportPath, "go-import-path", "", "the import path of the Go SDK's root package")
	cmd.Flags().StringArrayVar(&request.Flags, "parameter", nil, "an argument for the bridge; may be repeated")
	return cmd
}

func tfgenCommand() *cobra.Command {
	request := tfgen.Request{Warnings: os.Stderr}
	var data sourceFlags
	var programs, outValues []string
	cmd := newCommand("tfgen", "Runs a bridged provider's tfgen", func() (err error) {
		if request.Data, err = data.tree(); err != nil {
			return err
		}
		if request.Programs, err = pairsByKey("program", programs); err != nil {
			return err
		}
		outs, err := pairsByKey("out", outValues)
		if err != nil {
			return err
		}
		request.Wanted = slices.Sorted(maps.Keys(outs))
		files, err := tfgen.Run(context.Background(), request)
		if err != nil {
			return err
		}
		for name, content := range files {
			if err := fileset.WriteFile(outs[name], content); err != nil {
				return err
			}
		}
		return nil
	})
	requiredString(cmd, &request.Executable, "binary", "tfgen's executable")
	requiredString(cmd, &request.Label, "binary-label", "its target")
	requiredString(cmd, &request.DocsPath, "docs-path", "where tfgen looks for the upstream provider's repository")
	cmd.Flags().StringArrayVar(&request.Docs, "docs", nil, "a file or directory of the upstream provider's docs; may be repeated")
	cmd.Flags().StringArrayVar(&programs, "program", nil, "twice for each program on PATH: its name, then its path")
	cmd.Flags().StringArrayVar(&request.Plugins, "plugin", nil, "a provider that the examples use; may be repeated")
	cmd.Flags().StringArrayVar(&outValues, "out", nil, "twice for each file that tfgen writes: its name, then where to put it")
	data.register(cmd, "data")
	return cmd
}
