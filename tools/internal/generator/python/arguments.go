package python

import (
	"bytes"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var renamedInput = regexp.MustCompile(`(?m)^ {17}(resource_name|opts)_: `)

// passRenamedInputs mends a constructor that takes an input called resourceName or opts. Its
// parameter gets an underscore, which the generator forgets when it unpacks the class of arguments.
func passRenamedInputs(files driver.Files, _ []string) {
	for name, content := range files {
		if strings.HasSuffix(name, ".py") && (bytes.Contains(content, []byte("_name_: ")) || bytes.Contains(content, []byte("opts_: "))) && renamedInput.Match(content) {
			files[name] = bytes.Replace(content, []byte("(resource_name, opts, **resource_args.__dict__)"),
				[]byte(`(resource_name, opts, **{k + "_" if k in ("resource_name", "opts") else k: v for k, v in resource_args.__dict__.items()})`), 1)
		}
	}
}
