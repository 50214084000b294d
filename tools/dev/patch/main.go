// Command patch makes the patched copies of Pulumi's modules that go.work names.
// tools/patch runs it, from the repository's root.
package main

import (
	"log"

	"rules_pulumi_codegen/tools/dev/internal/patches"
)

func main() {
	log.SetFlags(0)
	if err := patches.Refresh("."); err != nil {
		log.Fatal(err)
	}
}
