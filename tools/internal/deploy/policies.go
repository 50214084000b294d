package deploy

import (
	"fmt"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const policyFlag, policyConfigFlag = "--policy-pack", "--policy-pack-config"

// unguardedCommands can create or change resources, and take no local policy pack.
var unguardedCommands = []string{"deployment run", "do *", "neo *"}

func (s *stage) addPolicies(policies []Policy) error {
	for i, policy := range policies {
		place, err := s.layPolicy(policy, fmt.Sprint(i))
		if err != nil {
			return fmt.Errorf("%s in policy_packs: %w", policy.Label, err)
		}
		s.policyPaths = append(s.policyPaths, place)
	}
	return nil
}

func (s *stage) layPolicy(policy Policy, name string) (string, error) {
	if policy.Executable != "" {
		return filepath.Abs(policy.Executable)
	}
	sources := fileset.Tree{}
	for _, file := range policy.Files {
		// Another repository's files lie beside the folder in which the tool starts.
		if err := sources.Add(filepath.ToSlash(filepath.Join("workspace", file)), file); err != nil {
			return "", err
		}
	}
	files, err := ecosystem.ReadSources(sources)
	if err != nil {
		return "", err
	}
	project, err := ecosystem.OpenProject(files, ecosystem.PolicyFile)
	if err != nil {
		return "", err
	}
	pack, err := newFolder(project, filepath.Join(s.dir, "policies", name))
	s.policies = append(s.policies, pack)
	return pack.root(), err
}

func (s *stage) policyFlags() (flags []string) {
	for _, place := range s.policyPaths {
		flags = append(flags, policyFlag+"="+place)
	}
	return flags
}

// addPolicies puts the stage's packs before any that the user names.
func (in *invocation) addPolicies(s *stage) error {
	switch {
	case len(s.policyPaths) == 0:
		return nil
	case in.is(unguardedCommands...):
		return fmt.Errorf("pulumi %s can change resources without a policy pack, so a target with policy_packs does not run it", in.name)
	case !in.takes(policyFlag):
		return nil
	}
	count := func(name string) int {
		return len(slices.DeleteFunc(slices.Clone(in.flags), func(f flag) bool { return f.name != name }))
	}
	flags := s.policyFlags()
	// The CLI pairs the two flags by their order.
	if count(policyFlag) > 0 && count(policyFlag) == count(policyConfigFlag) {
		flags = append(flags, slices.Repeat([]string{policyConfigFlag + "="}, len(flags))...)
	}
	in.addFlags(flags...)
	return nil
}
