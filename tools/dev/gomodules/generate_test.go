package main

import (
	"testing"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

func TestListIsCurrent(t *testing.T) {
	const root = "../../.."
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	if err := generated.Check(root, files); err != nil {
		t.Error(err)
	}
}
