package sdk_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestSchemaErrorsNameTheFileThePlaceAndTheCause(t *testing.T) {
	t.Parallel()
	gear := func(resource object) object { return object{"resources": object{"widgets:parts/gear:Gear": resource}} }
	property := func(value object) object { return gear(object{"properties": object{"p": value}}) }
	settings := func(language, key string, value any) object {
		return object{"language": object{language: object{key: value}}}
	}
	for name, c := range map[string]struct {
		fields object
		want   []string
	}{
		"unknown primitive":     {property(object{"type": "strng"}), []string{"Gear/properties/p", "strng"}},
		"a large default":       {property(object{"type": "integer", "default": 53687091200}), []string{"Gear/properties/p/default", "from -2147483648 to 2147483647"}},
		"a number for a string": {property(object{"type": "string", "default": 1}), []string{"the default is a number, and the property has the type string"}},
		"wrong JSON type":       {gear(object{"required": "p"}), []string{"Gear/required", "expected array, but got string"}},
		"wrong header type":     {object{"keywords": "a"}, []string{"#/keywords", "expected array"}},
		"section is a list":     {object{"types": []string{"a"}}, []string{"#/types", "expected an object"}},
		"dangling type":         {property(object{"$ref": "#/types/widgets:parts:Gone"}), []string{"Gear/properties/p/$ref", "widgets:parts:Gone not found"}},
		"dangling resource":     {property(object{"$ref": "#/resources/widgets:parts:Gone"}), []string{"Gear/properties/p/$ref", "not found"}},
		"missing required":      {gear(object{"required": []string{"p"}}), []string{"Gear/required/0", `"p"`}},
		"bad module format":     {object{"meta": object{"moduleFormat": "("}}, []string{"#/meta/moduleFormat"}},
		"foreign token":         {object{"resources": object{"other:index:Gear": object{}}}, []string{"#/resources/other:index:Gear", "package name 'widgets'"}},
		"token leaves":          {object{"resources": object{"widgets:../../escape:Thing": object{}}}, []string{"#/resources/widgets:..~1..~1escape:Thing", "file names"}},
		"packageName leaves":    {settings("python", "packageName", "../../esc"), []string{"#/language/python/packageName", "file names"}},
		"other case leaves":     {settings("python", "PACKAGENAME", "/esc"), []string{"#/language/python/packageName"}},
		"override leaves":       {settings("go", "moduleToPackage", object{"parts": "../x"}), []string{"#/language/go/moduleToPackage"}},
		"version expands":       {settings("java", "dependencies", object{"a:b": "${home}"}), []string{"#/language/java/dependencies"}},
		"URL ends a string":     {object{"pluginDownloadURL": `https://example.com/")`}, []string{"#/pluginDownloadURL", "quotes"}},
	} {
		for _, shards := range []int{1, 2} {
			t.Run(name, func(t *testing.T) {
				schema := newSchema(t, widgets(c.fields), "1.0.0")
				schema.Shards = shards
				requireShortError(t, schema.Validate(t), append(c.want, schema.Src+": #")...)
			})
		}
	}
}

func TestGenerationExplainsAnInvalidSchemaToo(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(object{"resources": object{"widgets:index:Gear": object{"required": "p"}}}), "1.0.0")
	_, err := sdk.Sources(t, "go")
	requireShortError(t, err, "schema.json: #/resources/widgets:index:Gear/required", "expected array")
}

func TestVersionErrors(t *testing.T) {
	t.Parallel()
	_, err := newSchema(t, widgets(nil), "latest").Build(t)
	requireShortError(t, err, "//widgets:vlatest", "not a semantic version")
	_, err = newSchema(t, widgets(object{"meta": object{"supportPack": true}}), "").Build(t)
	requireShortError(t, err, "needs a version")
	_, _, err = newSDK(t, widgets(nil), "1.0.0-1").Pack(t, "python")
	requireShortError(t, err, "1.0.0-1", "PEP 440", "alpha.N")
}

func TestGeneratorFailures(t *testing.T) {
	t.Parallel()
	resources := func(tokens ...string) object {
		members := object{}
		for _, token := range tokens {
			members[token] = object{}
		}
		return widgets(object{"resources": members})
	}
	for name, c := range map[string]struct {
		schema   object
		language string
		want     []string
	}{
		"one file":         {resources("widgets:index:HttpGear", "widgets:index:http_gear"), "python", []string{"two names map to the file", "http_gear.py"}},
		"one file by case": {resources("widgets:parts:Gear", "widgets:parts:GEARArgs"), "java", []string{"GearArgs.java", "ignores case"}},
		"upstream panics":  {widgets(object{"language": object{"go": object{"rootPackageName": "not a name"}}}), "go", []string{"schema.json", "go generator failed", "invalid Go source"}},
		"unknown language": {widgets(nil), "rust", []string{`unknown language "rust"`, "nodejs"}},
	} {
		t.Run(name, func(t *testing.T) {
			sdk := newSDK(t, c.schema, "1.0.0")
			sdk.Attrs = object{"languages": []string{c.language}}
			_, err := sdk.Sources(t, c.language)
			requireShortError(t, err, c.want...)
		})
	}
}

func TestADestinationStaysInsideTheOutput(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(nil), "1.0.0")
	sdk.Attrs = object{"extra_files": userFile("nodejs", sdk.Schema.Src, "../out.ts")}
	_, err := sdk.Sources(t, "nodejs")
	requireShortError(t, err, "extra_files", `"../out.ts"`)
}

func TestAFullDiskLeavesNoPartialOutput(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("needs /dev/full")
	}
	_, wheel, err := newSDK(t, widgets(nil), "1.0.0").Pack(t, "python")
	require.NoError(t, err)
	out := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(out, "pulumi_widgets"), 0o755))
	require.NoError(t, os.Symlink("/dev/full", filepath.Join(out, "pulumi_widgets", "provider.py")))
	_, err = tooltest.Run(t, "unpack", "--zip", wheel, "--out", out)
	requireShortError(t, err, "provider.py", "no space left on device")
	// Reading what is left would never end, if the link were among it.
	require.NoError(t, filepath.WalkDir(out, func(name string, entry fs.DirEntry, err error) error {
		require.True(t, entry.IsDir(), "%s is left", name)
		return err
	}))
}
