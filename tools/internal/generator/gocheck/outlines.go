package gocheck

import (
	"cmp"
	"fmt"
	"path"
	"strings"
)

const corePath = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// outlined holds the declarations of each package, by import path.
var outlined = map[string]string{
	"fmt":             "func Sprintf(string, ...any) string; func Sprint(...any) string",
	"strings":         "func Split(string, string) []string; func Join([]string, string) string",
	"os":              "func Getwd() (string, error); func ReadFile(string) ([]byte, error)",
	"sort":            "func Strings([]string)",
	"encoding/json":   "func Marshal(any) ([]byte, error)",
	"encoding/base64": "type Encoding struct{}; var StdEncoding *Encoding; func (*Encoding) EncodeToString([]byte) string; func (*Encoding) DecodeString(string) ([]byte, error)",
	"context":         "type Context interface{ Err() error }",
	"reflect":         "type Type interface{ Name() string }",

	"github.com/rivo/uniseg": "func GraphemeClusterCount(string) int",
	corePath:                 core,
	corePath + "/config":     `import "` + corePath + `"; type Config struct{}; func New(*pulumi.Context, string) *Config`,
}

const core = `import ("context"; "reflect")

type Input interface{ ElementType() reflect.Type }
type Output interface { Input; ApplyT(any) Output; state() }
type OutputState struct{}
func (*OutputState) ApplyT(any) Output
func (*OutputState) state()
type AnyOutput struct{ *OutputState }
func (AnyOutput) ElementType() reflect.Type
func Any(any) AnyOutput
func All(...any) ArrayOutput
func ToSecret(any) Output
func Unsecret(Output) Output
func Sprintf(string, ...any) StringOutput
func JSONMarshal(any) StringOutput

type Context struct{}
func (*Context) Export(string, Input)
func (*Context) Stack() string
func (*Context) Project() string
func (*Context) Organization() string
func (*Context) RootDirectory() string
func (*Context) RegisterComponentResource(string, string, Resource, ...ResourceOption) error
func (*Context) RegisterResourceOutputs(Resource, Map) error
func Run(func(*Context) error)

type Resource interface{ URN() URNOutput }
type ProviderResource interface { Resource; provider() }
type ResourceState struct{}
func (*ResourceState) URN() URNOutput
func (*ResourceState) PulumiResourceName() string
func (*ResourceState) PulumiResourceType() string
type CustomResourceState struct{ ResourceState }
func (*CustomResourceState) ID() IDOutput
type ProviderResourceState struct{ CustomResourceState }
func (*ProviderResourceState) provider()
type ResourceOption interface{ resource() }
type InvokeOption interface{ invoke() }
type ResourceOrInvokeOption interface { ResourceOption; InvokeOption }
func Parent(Resource) ResourceOrInvokeOption
func Provider(ProviderResource) ResourceOrInvokeOption
func DependsOn([]Resource) ResourceOrInvokeOption
func Protect(bool) ResourceOption
`

// scalars gives the Go type of each of the core SDK's own. The one without a name is any.
var scalars = map[string]string{"": "any", "String": "string", "Bool": "bool", "Int": "int", "Float64": "float64", "ID": "ID", "URN": "URN"}

func outlines() map[string][]string {
	sources := map[string][]string{}
	for importPath, declarations := range outlined {
		sources[importPath] = []string{"package " + path.Base(importPath) + "\n" + declarations}
	}
	var family, getters strings.Builder
	for name, plain := range scalars {
		if name != "" {
			writeScalar(&family, name, plain)
		}
		writeCollections(&family, name, plain, 3)
	}
	for name, plain := range map[string]string{"": "string", "Bool": "bool", "Int": "int", "Float64": "float64"} {
		output := "pulumi." + cmp.Or(name, "String") + "Output"
		for _, verb := range []string{"Get", "Require"} {
			fmt.Fprintf(&getters, "\nfunc (*Config) %[1]s%[2]s(string) %[3]s\nfunc (*Config) %[1]sSecret%[2]s(string) %[4]s", verb, name, plain, output)
		}
	}
	sources[corePath][0] += family.String()
	sources[corePath+"/config"][0] += getters.String() + "\nfunc (*Config) GetObject(string, any) error\nfunc (*Config) RequireObject(string, any)"
	return sources
}

// writeInput declares an input and its output. Both can also become the other inputs.
func writeInput(text *strings.Builder, name string, others ...string) {
	fmt.Fprintf(text, "type %sInput interface { Input", name)
	for _, input := range append(others, name) {
		fmt.Fprintf(text, "; To%[1]sOutput() %[1]sOutput; To%[1]sOutputWithContext(context.Context) %[1]sOutput", input)
	}
	fmt.Fprintf(text, " }\ntype %[1]sOutput struct{ *OutputState }\nfunc (%[1]sOutput) ElementType() reflect.Type\n", name)
	fmt.Fprintf(text, "func (AnyOutput) As%[1]sOutput() %[1]sOutput\n", name)
	implement(text, name+"Output", append(others, name)...)
}

func implement(text *strings.Builder, receiver string, inputs ...string) {
	for _, input := range inputs {
		fmt.Fprintf(text, "func (%[1]s) To%[2]sOutput() %[2]sOutput\nfunc (%[1]s) To%[2]sOutputWithContext(context.Context) %[2]sOutput\n", receiver, input)
	}
}

func writeScalar(text *strings.Builder, name, plain string) {
	underlying, alsoIs := plain, []string{name + "Ptr"}
	if name == plain {
		underlying, alsoIs = "string", append(alsoIs, "String", "StringPtr")
	}
	fmt.Fprintf(text, "type %[1]s %[2]s\nfunc (%[1]s) ElementType() reflect.Type\n", name, underlying)
	writeInput(text, name, alsoIs...)
	writeInput(text, name+"Ptr")
	implement(text, name, append(alsoIs, name)...)
	fmt.Fprintf(text, "func %[1]sPtr(%[2]s) %[1]sPtrInput\nfunc (%[1]sPtrOutput) Elem() %[1]sOutput\n", name, plain)
	if name != plain {
		fmt.Fprintf(text, "func %[1]sRef(%[2]s) *%[2]s\n", name, plain)
	}
}

func writeCollections(text *strings.Builder, element, plain string, depth int) {
	for _, kind := range [][4]string{{"Array", "[]", "Index", "IntInput"}, {"Map", "map[string]", "MapIndex", "StringInput"}} {
		name := element + kind[0]
		if strings.HasSuffix(name, "MapArrayArray") {
			continue // The core SDK has every other.
		}
		fmt.Fprintf(text, "type %[1]s %[2]s%[3]sInput\nfunc (%[1]s) ElementType() reflect.Type\nfunc To%[1]s(%[2]s%[4]s) %[1]s\n", name, kind[1], element, plain)
		fmt.Fprintf(text, "func To%[1]sOutput(%[2]s%[3]sOutput) %[1]sOutput\nfunc (%[1]sOutput) %[4]s(%[5]s) %[3]sOutput\n", name, kind[1], element, kind[2], kind[3])
		writeInput(text, name)
		implement(text, name, name)
		if depth > 1 {
			writeCollections(text, name, kind[1]+plain, depth-1)
		}
	}
}
