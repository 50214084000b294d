package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/archive"
)

func javaResourcesCommand() *cobra.Command {
	var srcjar, out string
	cmd := newCommand("java-resources", "Copies a source jar without its sources", func() error {
		entries, err := archive.ReadZip(srcjar)
		if err != nil {
			return err
		}
		return archive.WriteZip(out, slices.DeleteFunc(entries, func(entry archive.Entry) bool { return strings.HasSuffix(entry.Name, ".java") }))
	})
	requiredString(cmd, &srcjar, "srcjar", "the sources of a Java SDK")
	requiredString(cmd, &out, "out", "the jar to write")
	return cmd
}
