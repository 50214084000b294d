// Command benchmark times the rules as a user sees them: bazel build, with the
// server warm, the tool built, nothing cached for the schema, and validation on.
// It runs on Linux, from the root of the checkout, on an otherwise idle machine.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"rules_pulumi_codegen/tools/internal/schema"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "benchmark:", err)
		os.Exit(1)
	}
}

func run() error {
	path := flag.String("schema", "", "the schema to build")
	version := flag.String("version", "9.35.1", "its version")
	pulumi := flag.String("pulumi", "", "compare with upstream: a folder with the pulumi CLI and its language hosts")
	actions := flag.Bool("actions", false, "show which actions take the time")
	copies := flag.Int("copies", 0, "measure growth: build the schema as it is, then with this many copies of its modules")
	index := flag.Int("index", 0, "the same for a schema whose members all sit in index, with this many copies of them there")
	subsets := flag.Bool("subsets", false, "measure what a subset of the schema, which must be GCP's, saves its consumers")
	imports := flag.Bool("import", false, "measure how long the Python SDK of the schema, which must be Google's, takes to import")
	chain := flag.Int("chain", 0, "measure analysis: a dependency chain of this many SDKs, and one of half as many")
	runs := flag.Int("runs", 3, "how many runs each median is taken over")
	shards := flag.Int("shards", 16, "the schema's shards attribute")
	flag.Parse()

	var doc *schema.Document
	var job func(*workspace) error
	switch {
	case *runs < 1:
	case *chain > 0:
		job = func(w *workspace) error { return measureChain(w, *chain, *runs) }
	case *path == "":
	case *copies > 0:
		job = func(w *workspace) error { return measureGrowth(w, doc, *copies, *runs) }
	case *index > 0:
		job = func(w *workspace) error { return measureIndex(w, doc, *index, *runs) }
	case *subsets:
		job = func(w *workspace) error { return measureSubsets(w, doc, *runs) }
	case *imports:
		job = func(w *workspace) error { return measureImport(w, doc, *runs) }
	case *actions:
		job = func(w *workspace) error { return profile(w, doc) }
	case *pulumi != "":
		job = func(w *workspace) error { return compare(w, doc, *pulumi, *runs) }
	}
	if job == nil {
		flag.Usage()
		return errors.New("give -chain, or -schema and what to measure")
	}
	if *path != "" {
		var err error
		if doc, err = schema.Read(*path); err != nil {
			return err
		}
		if err := doc.Set(*version, "version"); err != nil {
			return err
		}
	}
	w, err := newWorkspace(*shards)
	if err != nil {
		return err
	}
	defer w.close()
	return job(w)
}
