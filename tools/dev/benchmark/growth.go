package main

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/schema"
)

// measureGrowth builds a schema, and one with copies of its modules. It leaves the
// Go SDK as sources, since the go command accepts no module above 500 MB.
func measureGrowth(w *workspace, doc *schema.Document, copies, runs int) error {
	fmt.Println("| Copies | Normalised schema, MB | Build, s | The tool's peak, MB | tsc's peak, MB |\n|---|---|---|---|---|")
	for _, count := range []int{1, copies} {
		grown, err := replicate(doc, count, false)
		if err != nil {
			return err
		}
		ours := record{}
		for range runs {
			pkg, err := w.newPackage(grown)
			if err != nil {
				return err
			}
			s, err := w.build(append(targets(pkg+":sdk", ".pack", "dotnet", "java", "nodejs", "python"), pkg+":sdk.go")...)
			if err != nil {
				return err
			}
			ours.add("build", s)
		}
		fmt.Printf("| %d | %.1f | %.1f | %d | %d |\n", count, megabytes(grown), ours.median("build"), ours.toolPeak(), ours.peak("tsc"))
	}
	return nil
}

// measureIndex builds a schema whose members all sit in index, and one with copies of them there.
// A language's time is the sum of its actions', since Bazel's own would hide the growth.
func measureIndex(w *workspace, doc *schema.Document, copies, runs int) error {
	fmt.Println("| Copies | MB | Python's actions, s | npm's actions, s | The tool's peak, MB | tsc's peak, MB | Cold, s | A resource edited | A type edited |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|")
	for _, count := range []int{1, copies} {
		grown, err := replicate(doc, count, true)
		if err != nil {
			return err
		}
		ours := record{}
		for range runs {
			if err := runSteps(ours, w, grown, steps[:3], w.buildLogged); err != nil {
				return err
			}
		}
		cold := steps[0].title
		share := func(s step) float64 { return ours.median(s.title) / ours.median(cold) }
		fmt.Printf("| %d | %.1f | %.1f | %.1f | %d | %d | %.1f | %.2f | %.2f |\n", count, megabytes(grown), ours.actionTime(cold, "python"), ours.actionTime(cold, "nodejs"),
			ours.toolPeak(), ours.peak("tsc"), ours.median(cold), share(steps[1]), share(steps[2]))
	}
	return nil
}

func megabytes(doc *schema.Document) float64 { return float64(len(doc.Bytes())) / 1e6 }
