package main

import (
	"os"
	"os/exec"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/schema"
)

// runUpstream generates the sources as a provider's Makefile does, and packs nothing.
func runUpstream(theirs record, base, pulumiDir string, doc *schema.Document) error {
	out, err := os.MkdirTemp(base, "upstream")
	if err != nil {
		return err
	}
	defer os.RemoveAll(out)
	if pulumiDir, err = filepath.Abs(pulumiDir); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, "schema.json"), doc.Bytes(), 0o644); err != nil {
		return err
	}
	for _, language := range languages {
		cmd := exec.Command(filepath.Join(pulumiDir, "pulumi"), "package", "gen-sdk", "./schema.json", "--language", language, "--out", "sdk")
		cmd.Dir = out
		cmd.Env = append(cmd.Environ(), "PATH="+pulumiDir+string(os.PathListSeparator)+os.Getenv("PATH"),
			"PULUMI_HOME="+filepath.Join(out, "home"), "PULUMI_SKIP_UPDATE_CHECK=1", "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=1")
		s, err := measure(cmd, out)
		if err != nil {
			return err
		}
		theirs.add(language, s)
	}
	return nil
}
