// Command gomodules writes the files that tell Bazel about the modules in go.mod.
// tools/tidy runs it, from the repository's root.
package main

import (
	"log"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

func main() {
	log.SetFlags(0)
	files, err := generate(".")
	if err == nil {
		err = generated.Write(".", files)
	}
	if err != nil {
		log.Fatal(err)
	}
}
