package main

import (
	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/maven"
)

func javacCommand() *cobra.Command {
	return jdkCommand("javac", "Compiles one part of a Java SDK", func(job maven.CompileJob, _ *pb.Artifact, out string) error {
		classes, err := maven.Compile(job)
		if err != nil {
			return err
		}
		return archive.WriteZip(out, classes)
	})
}

func javadocCommand() *cobra.Command {
	return jdkCommand("javadoc", "Makes the javadoc jar of a Java SDK", func(job maven.CompileJob, artifact *pb.Artifact, out string) error {
		files, err := maven.Document(job, artifact.GetName(), artifact.GetVersion())
		if err != nil {
			return err
		}
		return files.WriteTo(out)
	})
}

func jdkCommand(name, summary string, run func(job maven.CompileJob, artifact *pb.Artifact, out string) error) *cobra.Command {
	var job maven.CompileJob
	var flags sourcesFlags
	var out string
	cmd := newCommand(name, summary, func() error {
		description, sources, err := flags.load()
		if err != nil {
			return err
		}
		job.Label, job.Sources = description.GetLabel(), sources
		return run(job, ecosystem.FindArtifact(description.GetArtifacts(), "java"), out)
	})
	flags.register(cmd)
	requiredString(cmd, &job.Compiler, "compiler", "the "+name+" to run")
	cmd.Flags().StringArrayVar(&job.Siblings, "sibling", nil, "another part that those sources may refer to")
	cmd.Flags().StringArrayVar(&job.Dependencies, "dependency", nil, "the pack of a local dependency")
	cmd.Flags().StringArrayVar(&job.Classpath, "classpath", nil, "a jar to compile against")
	requiredString(cmd, &out, "out", "the zip of classes, or the directory of the jar, to write")
	return cmd
}
