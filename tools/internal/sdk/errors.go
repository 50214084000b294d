package sdk

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schema/reduce"
)

var cures = map[ecosystem.Cure]string{
	ecosystem.Rename:     `Give it a name that the language allows. An enum's value takes a "name", and the language's settings can rename a module`,
	ecosystem.TellApart:  `Rename one, which for an enum's value means giving it a "name"`,
	ecosystem.BreakCycle: "Take out one of the references that form the cycle",
	ecosystem.Restate:    "Pulumi's generator cannot write this: rename it or give it a simpler type",
}

// blame words the cause of a failure and its cure.
func blame(culprits []reduce.Culprit, cure, language string) string {
	const limit = 8
	var text strings.Builder
	if len(culprits) == 0 {
		text.WriteString("No one member causes it: look at the package's name and its language settings")
	} else {
		text.WriteString("It is caused by\n")
		for _, culprit := range culprits[:min(len(culprits), limit)] {
			fmt.Fprintf(&text, "  %s\n", culprit)
		}
		text.WriteString(cure)
	}
	return fmt.Sprintf("%s. Or leave %s out of the pulumi_sdk's languages.", text.String(), language)
}

var (
	duplicateFile = regexp.MustCompile(`duplicate file: (\S+)`)
	badName       = regexp.MustCompile(`expected 'IDENT'|identifier|reserved`)
	positions     = regexp.MustCompile(`\d+:\d+: |\(and \d+ more errors\)`)
)

// explain names the schema, and the members, on which a built-in generator has failed.
func (in Input) explain(ctx context.Context, doc *schema.Document, schemas *catalog.Catalog, failure error) error {
	text, cure := failure.Error(), ecosystem.Restate
	if match := duplicateFile.FindStringSubmatch(text); match != nil {
		text = fmt.Sprintf("two names map to the file %q", match[1])
	}
	if badName.MatchString(text) {
		cure = ecosystem.Rename
	}
	if strings.Contains(text, "two names") || strings.Contains(text, "rename one") || strings.Contains(text, "collision") {
		text, cure = strings.TrimSuffix(text, "; rename one"), ecosystem.TellApart
	}
	text = doc.Source + ": " + strings.TrimPrefix(text, doc.Source+": ")
	// A refusal names its cure already.
	if in.Host != nil || strings.Contains(text, "does not support; ") {
		return errors.New(text)
	}
	culprits, found := reduce.Culprits(doc, text, func(part *schema.Document) bool {
		output, err := in.BuiltIn.GeneratePackage(ctx, protocol.PackageRequest{Language: in.Language, Schema: part.Message()}, schemas.Load)
		if err == nil {
			err = fileset.CheckNames(output.Files.Names())
		}
		return err != nil && positions.ReplaceAllString(err.Error(), "") == positions.ReplaceAllString(failure.Error(), "")
	})
	if found {
		text += "\n" + blame(culprits, cures[cure], in.Language)
	}
	return errors.New(text)
}
