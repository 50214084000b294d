package main

import (
	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem/maven"
)

func javacCommand() *cobra.Command {
	var job maven.CompileJob
	var flags sourcesFlags
	var out string
	cmd := newCommand("javac", "Compiles one part of a Java SDK", func() error {
		description, sources, err := flags.load()
		if err != nil {
			return err
		}
		job.Label, job.Sources = description.GetLabel(), sources
		classes, err := maven.Compile(job)
		if err != nil {
			return err
		}
		return archive.WriteZip(out, classes)
	})
	flags.register(cmd)
	requiredString(cmd, &job.Compiler, "compiler", "the javac to run")
	cmd.Flags().StringArrayVar(&job.Siblings, "sibling", nil, "another part that those sources may refer to")
	cmd.Flags().StringArrayVar(&job.Dependencies, "dependency", nil, "the pack of a local dependency")
	cmd.Flags().StringArrayVar(&job.Classpath, "classpath", nil, "a jar to compile against")
	requiredString(cmd, &out, "out", "the zip of classes to write")
	return cmd
}
