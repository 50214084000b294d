// Command reference writes docs/reference.md from the doc strings of what rules/*.bzl export.
// tools/tidy runs it, from the repository's root.
package main

import (
	"log"
	"os"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

func main() {
	log.SetFlags(0)
	files, err := generate(os.DirFS("."))
	if err == nil {
		err = generated.Write(".", files)
	}
	if err != nil {
		log.Fatal(err)
	}
}
