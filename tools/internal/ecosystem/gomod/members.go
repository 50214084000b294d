package gomod

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// index lists, by import path, the statements that tell the test program of a package's members. Each calls the package "sdk".
type index map[string][]string

var (
	generatedFunction = regexp.MustCompile(`(?ms)^func (?:\(r \*(\S+)\) )?(\p{Lu}[\pL\pN_]*)\(ctx \*pulumi\.Context(.*?)^}`)
	// request matches what a function asks of the core SDK, and the token that it gives.
	request   = regexp.MustCompile(`(?:ctx\.(Register|Read|InvokeOutput|Invoke|Call)|internal\.(Call)|config\.(?:Get|Try))\w*\((?:ctx, )?("[^"]*")`)
	inputType = regexp.MustCompile(`(?m)^func \((\p{Lu}[\pL\pN_]*)\) ElementType\(\)`)

	memberKinds = map[string]string{"Register": "resource", "Read": "get", "Invoke": "function", "InvokeOutput": "output", "Call": "method", "": "config"}
)

// add lists every package under a folder of a module that a program can import, with its generated members.
// The second copy of an SDK whose generics are side by side goes to generic, since one program cannot register both.
func (x index) add(module fs.FS, modulePath, folder string, generic index) error {
	return fs.WalkDir(module, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "internal" || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if err == nil && name != folder && entry.Name() == "x" && registersPackage(module, name) && registersPackage(module, path.Dir(name)) {
			return cmp.Or(generic.add(module, modulePath, name, generic), fs.SkipDir)
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(module, name)
		if text := string(content); !strings.Contains("\n"+text, "\npackage main\n") {
			importPath := path.Join(modulePath, path.Dir(name))
			x[importPath] = append(x[importPath], membersIn(importPath, text)...)
		}
		return err
	})
}

func registersPackage(module fs.FS, folder string) bool {
	content, _ := fs.ReadFile(module, path.Join(folder, "init.go")) // A folder without resources has none.
	return bytes.Contains(content, []byte("pulumi.RegisterResourcePackage("))
}

func membersIn(importPath, text string) (statements []string) {
	if !strings.HasPrefix(text, "// Code generated") {
		return nil
	}
	for _, function := range generatedFunction.FindAllStringSubmatch(text, -1) {
		match := request.FindStringSubmatch(function[3])
		if match == nil {
			continue
		}
		kind, value := memberKinds[match[1]+match[2]], "sdk."+function[2]
		if function[1] != "" {
			value = "(*sdk." + function[1] + ")." + function[2]
		}
		if kind == "resource" {
			statements = append(statements, fmt.Sprintf("constructors[%q] = %s", importPath+"."+function[2], value))
		}
		statements = append(statements, fmt.Sprintf("members[%q+%s] = %s", kind+" ", match[3], value))
	}
	for _, match := range inputType.FindAllStringSubmatch(text, -1) {
		if !strings.HasSuffix(match[1], "Output") {
			statements = append(statements, fmt.Sprintf("addInput(new(sdk.%s))", match[1]))
		}
	}
	return statements
}

// source returns the file that imports every package.
func (x index) source() []byte {
	var imports, functions strings.Builder
	for i, importPath := range slices.Sorted(maps.Keys(x)) {
		alias := "_"
		if len(x[importPath]) > 0 {
			alias = fmt.Sprint("sdk", i)
			body := mentionOfSDK.ReplaceAllString(strings.Join(x[importPath], "\n"), "${1}"+alias+".")
			fmt.Fprintf(&functions, "\nfunc init() {\n%s\n}\n", body)
		}
		fmt.Fprintf(&imports, "import %s %q\n", alias, importPath)
	}
	return fmt.Appendf(nil, "package main\n\n%s%s", &imports, &functions)
}

var mentionOfSDK = regexp.MustCompile(`([ (*])sdk\.`)
