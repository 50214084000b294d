package deploy

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/base/usercache"
)

// cleanUp deletes what the test has created and nothing else, and names in the log whatever it leaves.
func (t *testStack) cleanUp(ctx context.Context) error {
	deployed, err := t.export(ctx)
	if err != nil {
		return err
	}
	for _, r := range deployed.beingCreated() {
		fmt.Fprintf(t.log, "May be left, since creating it was cut short: %s\n", r)
	}
	for _, r := range deployed.resources() {
		switch {
		case r.isPhysical() && r.isImported():
			fmt.Fprintf(t.log, "Left, since it was imported: %s\n", r)
		case r.isPhysical() && r.isRetained():
			fmt.Fprintf(t.log, "Left, since it has retainOnDelete: %s\n", r)
		}
	}
	if prepareForDestroy(deployed) {
		if err := t.importState(ctx, deployed, t.cli.job.Stack); err != nil {
			return errors.Join(err, t.nameWhatIsLeft(ctx))
		}
	}
	if err := t.run(ctx, t.log, "destroy", "--yes", "--skip-preview", "--continue-on-error"); err != nil {
		return errors.Join(err, t.nameWhatIsLeft(ctx))
	}
	return nil
}

// prepareForDestroy edits a state so that destroying it spares what was imported, and nothing else stops it.
// It reports whether it has changed anything.
func prepareForDestroy(s state) (changed bool) {
	spared := map[string]bool{}
	for _, r := range s.resources() {
		if r.isImported() {
			r["retainOnDelete"], changed = true, true
		}
		spared[r.text("urn")] = r.isRetained()
	}
	for _, r := range s.resources() {
		// Hooks would need the program to run again, and that would undo these edits.
		obstacles := []string{"protect", "resourceHooks"}
		if spared[r.text("deletedWith")] {
			obstacles = append(obstacles, "deletedWith")
		}
		for _, key := range obstacles {
			if _, has := r[key]; has {
				delete(r, key)
				changed = true
			}
		}
	}
	return changed
}

func (t *testStack) export(ctx context.Context) (state, error) {
	var printed bytes.Buffer
	if err := t.run(ctx, &printed, "stack", "export"); err != nil {
		return nil, err
	}
	var s state
	err := json.Unmarshal(printed.Bytes(), &s)
	return s, err
}

func (t *testStack) importState(ctx context.Context, s state, stack string) error {
	content, err := json.Marshal(s)
	if err != nil {
		return err
	}
	file := filepath.Join(t.cli.stage.dir, "state.json")
	if err := os.WriteFile(file, content, 0o600); err != nil {
		return err
	}
	return t.run(ctx, t.log, "stack", "import", "--file", file, "--stack="+stack)
}

func (t *testStack) nameWhatIsLeft(ctx context.Context) error {
	left, err := t.export(ctx)
	for _, r := range left.resources() {
		if r.isPhysical() && !r.isImported() && !r.isRetained() {
			fmt.Fprintf(t.log, "Left, since it could not be deleted: %s\n", r)
		}
	}
	return err
}

// keepState saves the backend among the test's outputs, and a made-up passphrase on this machine alone.
func (t *TestRun) keepState(cause error) error {
	kept := filepath.Join(t.Kept, "state")
	problems := []error{fmt.Errorf("%w; resources may be left, so the backend is kept as %s", cause, kept), os.CopyFS(kept, os.DirFS(t.backend()))}
	if t.passphrase != "" {
		file, err := savePassphrase(t.passphrase)
		problems = append(problems, cmp.Or(err, fmt.Errorf("to open it, set PULUMI_CONFIG_PASSPHRASE_FILE to %s", file)))
	}
	return errors.Join(problems...)
}

func savePassphrase(passphrase string) (string, error) {
	dir, err := usercache.Folder("passphrases")
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp(dir, "")
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(passphrase)
	return file.Name(), errors.Join(err, file.Close())
}
