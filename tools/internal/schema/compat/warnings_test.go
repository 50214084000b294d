package compat

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const bare = `"functions": {"shop:index:ping": {},`

func TestWarnings(t *testing.T) {
	before := edited(t, `"functions": {`, bare)
	for _, test := range []struct{ old, new, want string }{
		{`"shop:index:ping": {}`, `"shop:index:ping": {"inputs": {"properties": {"host": {"type": "string"}}}}`, "shop:index:ping: gained its first input (" + optionsMove + ")"},
		{`"shop:index:ping": {}`, `"shop:index:ping": {"outputs": {"properties": {"ms": {"type": "number"}}}}`, "shop:index:ping: gained its first result (go)"},
		{`["a", "b"]`, `["a", "b", "c"]`, "shop:index:add: gained a positional argument (" + optionsMove + ")"},
		{`["owner"]`, `[]`, "shop:index:Cart: input owner became optional (go, java)"},
		{`["code"]`, `[]`, "shop:index/item:Item: property code became optional (go, java)"},
		{`["total"]`, `["total", "receipt"]`, "shop:index:Cart: output receipt became required (go, java)"},
		{`["serial"]`, `["serial", "tax"]`, "shop:index:Receipt: property tax became required (dotnet, go, java)"},
		{`"day": {`, `"hour": {"type": "string"}, "day": {`, ""},
	} {
		after := edited(t, `"functions": {`, bare, test.old, test.new)
		changes := Compare(before, after)
		assert.Empty(t, changes.Breaking, test.new)
		assert.Equal(t, test.want, strings.Join(changes.Warnings, "\n"), test.new)
		if test.want == "" {
			continue
		}
		var notes strings.Builder
		assert.NoError(t, Check(before, after, Policy{}, &notes))
		assert.Contains(t, notes.String(), test.want)
		assert.ErrorContains(t, Check(before, after, Policy{Strict: true}, io.Discard), test.want)
		assert.NoError(t, Check(before, after, Policy{Strict: true, Accepted: []string{test.want}}, io.Discard))
	}
}

func TestSummary(t *testing.T) {
	require.Equal(t, "## Changes in shop 1.4.0 since 1.4.0\n\nNo declaration changed.\n", Summary(edited(t), edited(t)))
	after := edited(t, "1.4.0", "1.5.0", `"coupon"`, `"voucher"`, `["owner"]`, `[]`, `"shop:index:add": {`, `"shop:index:add": {"deprecationMessage": "Use +.",`,
		`{"value": "l"}`, `{"value": "l"}, {"value": "<b>*x*\n# @all"}`, `"resources": {`, `"resources": {"shop:index:Shelf": {},`)
	require.Equal(t, strings.ReplaceAll(`## Changes in shop 1.5.0 since 1.4.0

### Breaking

- 'shop:index:Cart': input coupon was removed

### May stop programs in some languages from compiling

- 'shop:index:Cart': input owner became optional (go, java)

### Deprecated

- 'shop:index:add': function

### Added

- 'shop:index:Cart': input voucher
- 'shop:index:Shelf': resource
- 'shop:index:Size': enum value \<b\>\*x\* \# \@all
`, "'", "`"), Summary(edited(t), after))
}
