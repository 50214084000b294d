package main

import (
	"fmt"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/schema"
)

// useBucket makes one resource of Google's Terraform provider, with an input that has types inside it.
const useBucket = `import pulumi, pulumi_google as google

class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args): return args.name, args.inputs
    def call(self, args): return {}, []

pulumi.runtime.set_mocks(Mocks())
rule = {"action": {"type": "Delete"}, "condition": {"age": 30}}
pulumi.runtime.test(lambda: google.StorageBucket("photos", location="EU", lifecycle_rules=[rule]).lifecycle_rules)()
`

// measureImport prints what a Python program pays for Google's wheel. It needs a registry that has the core SDK.
func measureImport(w *workspace, doc *schema.Document, runs int) error {
	pkg, err := w.newPackage(doc)
	if err != nil {
		return err
	}
	if _, err := w.build(pkg + ":sdk.python.pack"); err != nil {
		return err
	}
	wheels, err := filepath.Glob(filepath.Join(w.dir, "bazel-bin", pkg, "sdk.python.pack", "*.whl"))
	if err != nil {
		return err
	}
	python := filepath.Join(w.base, "venv", "bin", "python")
	for _, command := range [][]string{{"python3", "-m", "venv", "venv"}, append([]string{python, "-m", "pip", "install", "--quiet"}, wheels...)} {
		if err := execute(commandIn(w.base, command[0], command[1:]...)); err != nil {
			return err
		}
	}
	fmt.Println("| Program | Time, s | Memory, MB |\n|---|---|---|")
	for _, program := range [][2]string{{"Only the core SDK", "import pulumi"}, {"One resource", useBucket}, {"Everything", "from pulumi_google import *"}} {
		times := record{}
		for range runs {
			s, err := measure(commandIn(w.base, python, "-c", program[1]), w.base)
			if err != nil {
				return err
			}
			times.add(program[0], s)
		}
		fmt.Printf("| %s | %.2f | %d |\n", program[0], times.median(program[0]), times.peak("python"))
	}
	return nil
}
