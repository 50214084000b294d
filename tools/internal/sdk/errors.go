package sdk

import (
	"fmt"
	"regexp"
	"strings"
)

var duplicateFile = regexp.MustCompile(`duplicate file: (\S+)`)

// explainGeneratorError names the schema, and restates the panic that upstream
// raises when two members get one file name.
func explainGeneratorError(source string, err error) error {
	if match := duplicateFile.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("%s: two names map to the file %q; rename one of the resources, functions or types", source, match[1])
	}
	if strings.HasPrefix(err.Error(), source) {
		return err
	}
	return fmt.Errorf("%s: %w", source, err)
}
