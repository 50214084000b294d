package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema"
)

const subsetBuildFile = `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_schema_subset", "pulumi_sdk")
pulumi_schema_subset(name = "pair_schema", schema = "//%s:schema", tokens = ["gcp:storage:Bucket", "gcp:pubsub:Topic"])
pulumi_sdk(name = "pair", schema = ":pair_schema")
pulumi_schema_subset(name = "instance_schema", schema = "//%[1]s:schema", tokens = ["gcp:compute:Instance"])
pulumi_sdk(name = "instance", schema = ":instance_schema")
`

const typescriptProgram = `import * as gcp from "@pulumi/gcp";

const topic = new gcp.pubsub.Topic("uploads");
const bucket = new gcp.storage.Bucket("photos", { location: "EU", labels: { topic: topic.name } });
export const url = bucket.url;
`

// measureSubsets prints what GCP's consumers pay for the whole SDK and for a subset. It needs the registries of Go and npm.
func measureSubsets(w *workspace, doc *schema.Document, runs int) error {
	whole, err := w.newPackage(doc)
	if err != nil {
		return err
	}
	part := w.newName()
	if err := fileset.WriteFile(filepath.Join(w.dir, part, "BUILD.bazel"), fmt.Appendf(nil, subsetBuildFile, whole)); err != nil {
		return err
	}
	wheels, ours := map[string]float64{}, record{}
	for _, c := range []struct{ name, pair, instance string }{{"whole", whole + "/sdk", whole + "/sdk"}, {"subset", part + "/pair", part + "/instance"}} {
		label := func(sdk, suffix string) string { return filepath.Dir(sdk) + ":" + filepath.Base(sdk) + suffix }
		if _, err := w.build(label(c.pair, ".python.archive"), label(c.pair, ".nodejs.archive"), label(c.instance, ".go.archive")); err != nil {
			return err
		}
		bin := filepath.Join(w.dir, "bazel-bin")
		wheel, err := os.Stat(filepath.Join(bin, c.pair+".python.whl"))
		if err != nil {
			return err
		}
		wheels[c.name] = float64(wheel.Size()) / 1e6
		if err := compileGo(ours, "go "+c.name, filepath.Join(bin, c.instance+".go.zip"), filepath.Join(w.base, "go-"+c.name), runs); err != nil {
			return err
		}
		if err := checkTypeScript(ours, "tsc "+c.name, filepath.Join(bin, c.pair+".nodejs.tgz"), filepath.Join(w.base, "tsc-"+c.name), runs); err != nil {
			return err
		}
	}

	fmt.Println("| | Whole | Subset | Ratio |\n|---|---|---|---|")
	row := func(title string, value func(name string) float64) {
		fmt.Printf("| %s | %.2f | %.2f | %.3f |\n", title, value("whole"), value("subset"), value("subset")/value("whole"))
	}
	row("The wheel, MB", func(name string) float64 { return wheels[name] })
	for _, tool := range []string{"go", "tsc"} {
		row(tool+", s", func(name string) float64 { return ours.median(tool + " " + name) })
		row(tool+"'s peak, MB", func(name string) float64 { return float64(ours.peak("", tool+" "+name)) })
	}
	return nil
}

func commandIn(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd
}

// compileGo times the package compute, with all that it imports compiled already.
func compileGo(ours record, work, zip, dir string, runs int) error {
	entries, err := archive.ReadZip(zip)
	if err != nil {
		return err
	}
	if err := entries.Extract(dir); err != nil {
		return err
	}
	var compute string
	for _, name := range entries.Names() {
		if filepath.Base(filepath.Dir(name)) == "compute" {
			compute = filepath.Join(dir, filepath.Dir(name))
		}
	}
	if err := execute(commandIn(compute, "go", "build", "-mod=mod")); err != nil {
		return err
	}
	for range runs {
		// A new file keeps go's cache from answering.
		if err := fileset.WriteFile(filepath.Join(compute, "fresh.go"), fmt.Appendf(nil, "package compute\n\nconst fresh = %q\n", fmt.Sprint(dir, len(ours[work])))); err != nil {
			return err
		}
		s, err := measure(commandIn(compute, "go", "build"), dir)
		if err != nil {
			return err
		}
		ours.add(work, s)
	}
	return nil
}

// checkTypeScript times the check that Pulumi's ts-node would make of a program on each run.
func checkTypeScript(ours record, work, tarball, dir string, runs int) error {
	if err := (fileset.Files{"package.json": []byte("{}"), "index.ts": []byte(typescriptProgram)}).WriteTo(dir); err != nil {
		return err
	}
	if err := execute(commandIn(dir, "npm", "install", "--ignore-scripts", tarball, "typescript@5.9.3", "@types/node@22")); err != nil {
		return err
	}
	for range runs {
		s, err := measure(commandIn(dir, "node", "node_modules/typescript/bin/tsc", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "index.ts"), dir)
		if err != nil {
			return err
		}
		ours.add(work, s)
	}
	return nil
}
