// Package values checks that an SDK sends and reads the right values. From the schema alone, it chooses values for each member and
// works out what the engine must receive. A program in the SDK's language then uses the member on the real core SDK.
package values

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// A program reads its round from one file of its folder, and writes a line of JSON for each use to the other.
const (
	roundFile   = "round.json"
	reportsFile = "reports.json"
)

// Model has the packages to check, and those that they refer to.
type Model struct {
	all     schemas
	checked []*packageSpec
}

// Load reads the schemas.
func Load(checked, others []string) (Model, error) {
	m := Model{all: schemas{}}
	for _, path := range others {
		if _, err := m.all.read(path); err != nil {
			return m, err
		}
	}
	for _, path := range checked {
		pkg, err := m.all.read(path)
		if err != nil {
			return m, err
		}
		m.checked = append(m.checked, pkg)
	}
	return m, nil
}

// A Program runs a language's program with these variables set, and without those others.
type Program func(set, unset []string) error

// Check runs the program in dir once for each way of choosing values, and returns how many uses were right.
func (m Model) Check(language, dir string, run Program) (uses int, err error) {
	faults := map[string]bool{}
	for index := range manners {
		r := newRound(m.all, m.checked, language, index)
		if len(r.Uses) == 0 {
			continue
		}
		found, err := m.play(r, language, dir, run)
		if err != nil {
			return 0, err
		}
		for _, fault := range found {
			faults[fault] = true
		}
		uses += len(r.Uses)
	}
	if len(faults) > 0 {
		return 0, errors.New(strings.Join(sortedKeys(faults), "\n"))
	}
	return uses, nil
}

func (m Model) play(r *round, language, dir string, run Program) (faults []string, err error) {
	monitor, stop, err := startMonitor(r)
	if err != nil {
		return nil, err
	}
	defer stop()
	text, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	if err := (fileset.Files{roundFile: text, reportsFile: nil}).WriteTo(dir); err != nil {
		return nil, err
	}
	failure := run(r.variables(monitor.address), r.unset)
	reports, err := os.ReadFile(filepath.Join(dir, reportsFile))
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(reports))
	for _, u := range r.Uses {
		var read report
		if err := decoder.Decode(&read); err != nil {
			return append(faults, fmt.Sprintf("%s stops the program: %v", u, errors.Join(failure, err))), nil
		}
		for _, fault := range u.faults(m.all, language, monitor, read) {
			faults = append(faults, fmt.Sprintf("%s %s", u, fault))
		}
	}
	return faults, nil
}

func (u *use) String() string {
	switch u.Kind {
	case "config":
		return "the configuration variable " + u.Token
	case "get":
		return "the function get of the resource " + u.Token
	}
	return "the " + u.key()
}

// variables are those that the engine gives a program, and those that the round sets.
func (r *round) variables(address string) []string {
	config, _ := json.Marshal(r.config) // Strings always encode.
	variables := []string{
		"PULUMI_MONITOR=" + address, "PULUMI_ENGINE=" + address, "PULUMI_ORGANIZATION=organization", "PULUMI_PROJECT=project", "PULUMI_STACK=stack",
		"PULUMI_DRY_RUN=false", "PULUMI_CONFIG=" + string(config), "PULUMI_CONFIG_SECRET_KEYS=[]",
		"LC_ALL=C.UTF-8", // Java decodes the environment by the locale, and Bazel gives a test none.
	}
	for _, name := range sortedKeys(r.environment) {
		variables = append(variables, name+"="+asText(r.environment[name]))
	}
	return variables
}
