package programs

import (
	"testing"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

func testDotnetRestores(t *testing.T, w *bazeltest.Workspace) {}
