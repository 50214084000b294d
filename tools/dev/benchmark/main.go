// Command benchmark times the rules as a user sees them: bazel build, with the
// server warm, the tool built, nothing cached for the schema, and validation on.
// It runs on Linux, from the root of the checkout, on an otherwise idle machine.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run() error {
	schema := flag.String("schema", "", "the JSON schema to build")
	pulumi := flag.String("pulumi", "", "compare with upstream: a folder with the pulumi CLI and its five language hosts")
	copies := flag.Int("copies", 0, "measure growth: build the schema as it is, then with this many copies of its modules")
	checks := flag.Bool("checks", false, "measure the share of the checks in a cold build")
	chain := flag.Int("chain", 0, "measure analysis: a dependency chain of this many SDKs, and one of half as many")
	runs := flag.Int("runs", 3, "how many runs each median is taken over")
	shards := flag.Int("shards", 16, "the schema's shards attribute")
	generators := flag.String("generators", "3.280", "the version of the generators")
	flag.Parse()
	if *runs < 1 || *chain == 0 && (*schema == "" || *pulumi == "" && *copies == 0 && !*checks) {
		flag.Usage()
		return errors.New("give -schema with -pulumi, -copies or -checks, or give -chain")
	}

	w, err := newWorkspace(*shards, *generators)
	if err != nil {
		return err
	}
	defer w.close()
	switch {
	case *chain > 0:
		return measureChain(w, *chain, *runs)
	case *copies > 0:
		return measureGrowth(w, *schema, *copies, *runs)
	case *checks:
		return measureChecks(w, *schema, *runs)
	default:
		return compare(w, *schema, *pulumi, *runs)
	}
}
