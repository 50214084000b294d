package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/schema"
)

// runUpstream does what a provider's Makefile does. Downloads are not timed.
func runUpstream(theirs record, base, pulumiDir, schema, version string) error {
	out, err := os.MkdirTemp(base, "upstream")
	if err != nil {
		return err
	}
	defer os.RemoveAll(out)
	if pulumiDir, err = filepath.Abs(pulumiDir); err != nil {
		return err
	}
	// The dotnet generator always downloads the schema's logo.
	logo := httptest.NewServer(http.NotFoundHandler())
	defer logo.Close()
	if schema, err = withLogoURL(schema, logo.URL, out); err != nil {
		return err
	}

	command := func(dir, program string, args ...string) *exec.Cmd {
		cmd := exec.Command(program, args...)
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), "PATH="+pulumiDir+string(os.PathListSeparator)+os.Getenv("PATH"),
			"PULUMI_HOME="+filepath.Join(out, "home"), "PULUMI_SKIP_UPDATE_CHECK=1", "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=1")
		return cmd
	}
	timed := func(work string, cmd *exec.Cmd) error {
		s, err := measure(cmd, out)
		theirs.add(work, s)
		return err
	}
	for _, language := range fiveLanguages {
		cmd := command(out, filepath.Join(pulumiDir, "pulumi"), "package", "gen-sdk", schema, "--language", language, "--version", version, "--out", "sdk")
		if err := timed(language, cmd); err != nil {
			return err
		}
	}

	sdk := filepath.Join(out, "sdk", "nodejs")
	// TypeScript 4.9 cannot parse the declarations of today's core SDK and Node.js.
	install := command(sdk, "npm", "install", "--no-save", "--ignore-scripts", "typescript@4.9.5", "@pulumi/pulumi@3.142.0", "@types/node@18.11.9")
	if err := execute(install); err != nil {
		return err
	}
	if err := timed("tsc", command(sdk, "node", "node_modules/typescript/bin/tsc")); err != nil {
		return err
	}
	bin := filepath.Join(sdk, "bin")
	if err := os.Link(filepath.Join(sdk, "package.json"), filepath.Join(bin, "package.json")); err != nil {
		return err
	}
	return timed("npm pack", command(bin, "npm", "pack", "--silent"))
}

// withLogoURL writes a copy of the schema into dir and returns its path.
func withLogoURL(source, url, dir string) (string, error) {
	doc, err := schema.Read(source)
	if err != nil {
		return "", err
	}
	if err := doc.Set(url, "logoUrl"); err != nil {
		return "", err
	}
	path := filepath.Join(dir, "schema.json")
	return path, os.WriteFile(path, doc.Bytes(), 0o644)
}
