package main

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

func TestReferenceIsCompleteAndCurrent(t *testing.T) {
	const root = "../../.."
	files, err := generate(os.DirFS(root))
	require.NoError(t, err)
	require.NoError(t, generated.Check(root, files))
}

func TestFollowsLoadsAndUnions(t *testing.T) {
	files, err := generate(fstest.MapFS{
		"rules/defs.bzl": {Data: []byte(`"""Things."""
load("//rules/private:thing.bzl", _thing = "thing")
thing = _thing
_COLOURS = [
    "red",
    "blue",
]
def things(name, *, colours = _COLOURS, **kwargs):
    """Makes things.

    Args:
      name: The name.
      colours: One
        of: a | b.
      **kwargs: The rest.

    Each is new.
    """
`)},
		"rules/private/thing.bzl": {Data: []byte(`load(":shared.bzl", "SHARED")
thing = rule(doc = "Makes " + "a thing.", attrs = SHARED | {
    "src": attr.label(doc = "Its source.", mandatory = True),
    "_hidden": attr.label(),
})`)},
		"rules/private/shared.bzl": {Data: []byte(`SHARED = {"size": attr.int(doc = "Its size.", default = 1)}`)},
	})
	require.NoError(t, err)
	require.Equal(t, introduction+"| `defs.bzl` | [`thing`](#thing), [`things`](#things) |\n"+
		"\n## defs.bzl\n\nThings.\n"+
		"\n### thing\n\n*Rule.* Makes a thing.\n\n"+
		"| Attribute | Type | Default | Description |\n|---|---|---|---|\n"+
		"| `name` | name | required | The target's name. |\n"+
		"| `src` | label | required | Its source. |\n"+
		"| `size` | int | `1` | Its size. |\n"+
		"\n### things\n\n*Macro.* Makes things.\n\nEach is new.\n\n"+
		"| Parameter | Default | Description |\n|---|---|---|\n"+
		"| `name` | required | The name. |\n"+
		"| `colours` | `[\"red\", \"blue\"]` | One of: a \\| b. |\n"+
		"| `**kwargs` |  | The rest. |\n",
		string(files["docs/reference.md"]))
}

func TestRefusesWhatIsUndocumented(t *testing.T) {
	for source, want := range map[string]string{
		`r = rule()`: "r has no doc string",
		`r = rule(doc = "R.", attrs = {"a": attr.int()})`:                    "r: a has no doc string",
		`P = provider("P.", fields = {"f": ""})`:                             "P: f has no doc string",
		`P = provider("P.", fields = ["f"])`:                                 "rules/a.bzl:2: write this as a dict, or as dicts joined by |",
		`e = module_extension(doc = "E.", tag_classes = {"t": tag_class()})`: "e.t has no doc string",
		"def m(x):\n  'M.'":                                                  "m: x has no doc string",
		"def m():\n  '''M.\n\n  Args:\n    x: Gone.'''":                      "rules/a.bzl:2: m has no parameter x: remove it from Args",
	} {
		_, err := generate(fstest.MapFS{"rules/a.bzl": {Data: []byte("'A.'\n" + source + "\n")}})
		require.EqualError(t, err, want)
	}
}
