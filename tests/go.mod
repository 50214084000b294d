// This module keeps the slow tests out of `go test ./...`. Its dependencies are those of ../go.mod, through go.work.
module rules_pulumi_codegen/tests

go 1.26.6
