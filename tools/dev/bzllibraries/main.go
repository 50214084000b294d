// Command bzllibraries keeps a bzl_library for each .bzl file, with the libraries of what it loads.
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
