package terraform

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// checkIncluded fails for a name after --include that matches no member, which the bridge passes over in silence.
// The schema does not hold Terraform's names, so a member matches if its own holds the name's words after the provider's.
func checkIncluded(flags []string, schema []byte) error {
	parser := pflag.NewFlagSet("bridge", pflag.ContinueOnError)
	parser.ParseErrorsAllowlist.UnknownFlags = true
	included := parser.StringSlice("include", nil, "")
	if err := parser.Parse(flags); err != nil || len(*included) == 0 {
		return err
	}
	var members struct{ Resources, Functions map[string]json.RawMessage }
	if err := json.Unmarshal(schema, &members); err != nil {
		return err
	}
	tokens := slices.AppendSeq(slices.Collect(maps.Keys(members.Resources)), maps.Keys(members.Functions))
	for _, name := range *included {
		words := strings.Split(strings.ToLower(name), "_")
		wanted := strings.Join(words[min(1, len(words)-1):], "")
		if !slices.ContainsFunc(tokens, func(token string) bool {
			return strings.Contains(strings.ToLower(token[strings.LastIndexByte(token, ':'):]), wanted)
		}) {
			return fmt.Errorf("parameters includes %s, which the provider does not have; give Terraform's name for it, as in random_pet", name)
		}
	}
	return nil
}
