package main

import (
	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/maven"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func javaUnitCommand() *cobra.Command {
	var part, out string
	cmd := newCommand("java-unit", "Take from a root part what the compiler reads, which a new version does not change", func() error {
		sources, err := archive.ReadZip(part)
		if err != nil {
			return err
		}
		return archive.WriteZip(out, maven.Code(sources))
	})
	requiredString(cmd, &part, "part", "the root part")
	requiredString(cmd, &out, "out", "the zip file to write")
	return cmd
}

func javacCommand() *cobra.Command {
	var job maven.CompileJob
	var parts []string
	var out string
	cmd := newCommand("javac", "Compile some parts of a Java SDK", func() (err error) {
		if job.Sources, err = sdk.MergeParts(parts); err != nil {
			return err
		}
		classes, err := maven.Compile(job)
		if err != nil {
			return err
		}
		return archive.WriteZip(out, classes)
	})
	registerJDKFlags(cmd, &job)
	requiredString(cmd, &job.Label, "label", "the SDK, for messages")
	requiredString(cmd, &out, "out", "the zip file of classes to write")
	cmd.Flags().StringArrayVar(&parts, "part", nil, "a part to compile")
	cmd.Flags().StringArrayVar(&job.Siblings, "sibling", nil, "another part that those may refer to")
	return cmd
}

func javadocCommand() *cobra.Command {
	var job maven.CompileJob
	var flags sourcesFlags
	var out string
	cmd := newCommand("javadoc", "Make the javadoc jar of a Java SDK", func() error {
		description, sources, err := flags.load()
		if err != nil {
			return err
		}
		job.Label, job.Sources = description.GetLabel(), sources
		artifact := ecosystem.FindArtifact(description.GetArtifacts(), "java")
		files, err := maven.Document(job, artifact.GetName(), artifact.GetVersion())
		if err != nil {
			return err
		}
		return files.WriteTo(out)
	})
	flags.register(cmd)
	registerJDKFlags(cmd, &job)
	requiredString(cmd, &out, "out", "the directory for the jar")
	return cmd
}

func registerJDKFlags(cmd *cobra.Command, job *maven.CompileJob) {
	requiredString(cmd, &job.Compiler, "compiler", "the "+cmd.Name()+" to run")
	cmd.Flags().StringArrayVar(&job.Dependencies, "dependency", nil, "the pack of a local dependency")
	cmd.Flags().StringArrayVar(&job.Classpath, "classpath", nil, "a jar to compile against")
}
