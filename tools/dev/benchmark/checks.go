package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
)

// measureChecks builds five artifacts from cold, without the checks, and then runs only those.
func measureChecks(w *workspace, path string, runs int) error {
	text, version, err := readSchema(path)
	if err != nil {
		return err
	}
	ours := record{}
	for range runs {
		pkg, err := w.newPackage(text, version)
		if err != nil {
			return err
		}
		build := filepath.Join(w.dir, pkg, "BUILD.bazel")
		checked, err := os.ReadFile(build)
		if err != nil {
			return err
		}
		unchecked := bytes.Replace(checked, []byte("pulumi_sdk("), []byte(`pulumi_sdk(unchecked = ["dotnet", "go", "java", "nodejs", "python"], `), 1)
		checks := append(targets(pkg, "", "dotnet", "go", "java", "nodejs", "python"), "--output_groups=check")
		for _, step := range []struct {
			name string
			text []byte
			args []string
		}{{"artifacts", unchecked, []string{pkg + ":sdk"}}, {"checks", checked, checks}} {
			if err := os.WriteFile(build, step.text, 0o644); err != nil {
				return err
			}
			s, err := w.build(step.args...)
			if err != nil {
				return err
			}
			ours.add(step.name, s)
		}
	}
	total, checks := ours.median("artifacts", "checks"), ours.median("checks")
	fmt.Println("| Cold build, s | The checks, s | Share |\n|---|---|---|")
	fmt.Printf("| %.1f | %.1f | %.3f |\n", total, checks, checks/total)
	return nil
}
