package monitor

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// providers is a monitor for any program. An output that has no input of its name gets a value of the type in its
// schema. It also records resources' options, and calls of functions and methods.
type providers struct {
	*Monitor
	resources map[string]schema.ResourceSpec
	functions map[string]schema.FunctionSpec
	types     map[string]schema.ComplexTypeSpec
	// states has what getResource returns, by URN.
	states map[string]map[string]any
}

// StartWithSchemas serves the packages until the test ends.
func StartWithSchemas(t testing.TB, packages ...schema.PackageSpec) *Monitor {
	p := &providers{
		Monitor:   &Monitor{record: Record{Resources: map[string]Registration{}, Details: map[string]any{}}},
		resources: map[string]schema.ResourceSpec{}, functions: map[string]schema.FunctionSpec{},
		types: map[string]schema.ComplexTypeSpec{}, states: map[string]map[string]any{},
	}
	for _, pkg := range packages {
		maps.Copy(p.resources, pkg.Resources)
		maps.Copy(p.functions, pkg.Functions)
		maps.Copy(p.types, pkg.Types)
		if pkg.Provider != nil {
			p.resources["pulumi:providers:"+pkg.Name] = *pkg.Provider
		}
	}
	p.serve(t, p)
	return p.Monitor
}

func (p *providers) SupportsFeature(_ context.Context, request *pulumirpc.SupportsFeatureRequest) (*pulumirpc.SupportsFeatureResponse, error) {
	return &pulumirpc.SupportsFeatureResponse{HasSupport: request.GetId() != "outputValues"}, nil
}

// sample returns a value of a type, or nil if it has none to give.
func (p *providers) sample(t schema.TypeSpec, depth int) any {
	_, token, _ := strings.Cut(t.Ref, "#/types/")
	named, isNamed := p.types[strings.ReplaceAll(token, "%2F", "/")]
	switch {
	case depth > 4:
		return nil
	case isNamed && named.Enum != nil:
		return named.Enum[0].Value
	case isNamed:
		return p.fill(map[string]any{}, named.Properties, depth+1)
	case t.OneOf != nil:
		return p.sample(t.OneOf[0], depth)
	case t.Items != nil:
		return slices.DeleteFunc([]any{p.sample(*t.Items, depth+1)}, func(item any) bool { return item == nil })
	case t.AdditionalProperties != nil:
		return p.fill(map[string]any{}, map[string]schema.PropertySpec{"key": {TypeSpec: *t.AdditionalProperties}}, depth+1)
	case strings.HasSuffix(t.Ref, "#/Any"):
		return "any"
	}
	return map[string]any{"string": "text", "integer": 2, "number": 1.5, "boolean": true}[t.Type]
}

func (p *providers) fill(values map[string]any, properties map[string]schema.PropertySpec, depth int) map[string]any {
	for name, property := range properties {
		if sample := p.sample(property.TypeSpec, depth); values[name] == nil && sample != nil {
			values[name] = sample
		}
	}
	return values
}

func (p *providers) note(place string, value any) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.record.Details[place] = value
}

// state returns a resource's outputs.
func (p *providers) state(token, urn, id string, inputs *structpb.Struct) (*structpb.Struct, error) {
	resource, outputs := p.resources[token], inputs.AsMap()
	maps.DeleteFunc(outputs, func(name string, _ any) bool {
		input, isInput := resource.InputProperties[name]
		return isInput && input.Type != resource.Properties[name].Type
	})
	if p.fill(outputs, resource.Properties, 0); token == "pulumi:pulumi:StackReference" {
		outputs["outputs"] = map[string]any{"plain": "open", "secret": map[string]any{sig.Key: sig.Secret, "value": "closed"}}
		outputs["secretOutputNames"] = []any{"secret"}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.states[urn] = map[string]any{"urn": urn, "id": id, "state": outputs}
	return structpb.NewStruct(outputs)
}

var options = strings.Fields(`additionalSecretOutputs aliases customTimeouts deleteBeforeReplace deletedWith envVarMappings hideDiffs hooks
	ignoreChanges importId protect provider replaceOnChanges replaceWith replacementTrigger retainOnDelete`)

func (p *providers) RegisterResource(ctx context.Context, request *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	response, err := p.Monitor.RegisterResource(ctx, request)
	if err != nil || request.GetType() == stackType {
		return response, err
	}
	var fields map[string]any
	if err := json.Unmarshal([]byte(protojson.Format(request)), &fields); err != nil {
		return nil, err
	}
	for _, option := range options {
		if value := withoutZeros(fields[option]); value != nil {
			p.note(request.GetName()+"'s "+option, asTheEngineReads(option, value))
		}
	}
	dependencies := request.GetDependencies()
	for _, input := range request.GetPropertyDependencies() {
		if !request.GetCustom() && !request.GetRemote() { // No language has to send such a component's inputs.
			dependencies = slices.DeleteFunc(dependencies, func(urn string) bool { return slices.Contains(input.GetUrns(), urn) })
		}
	}
	for _, urn := range dependencies {
		p.note(request.GetName()+dependsOn+urn, true)
	}
	if !request.GetCustom() {
		response.Id = ""
	}
	if request.GetCustom() || request.GetRemote() {
		response.Object, err = p.state(request.GetType(), response.GetUrn(), response.GetId(), request.GetObject())
	}
	return response, err
}

// asTheEngineReads gives one form to an option that core SDKs send in several.
func asTheEngineReads(option string, value any) any {
	switch option {
	case "replaceOnChanges":
		slices.SortFunc(value.([]any), func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	case "customTimeouts":
		for operation, text := range value.(map[string]any) {
			if timeout, err := time.ParseDuration(text.(string)); err == nil {
				value.(map[string]any)[operation] = timeout.String()
			}
		}
	}
	return value
}

// withoutZeros leaves out what a core SDK may either send or not.
func withoutZeros(value any) any {
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = withoutZeros(value[i])
		}
	case map[string]any:
		for key := range value {
			if value[key] = withoutZeros(value[key]); value[key] == nil {
				delete(value, key)
			}
		}
		if len(value) == 0 {
			return nil
		}
	}
	if value == "" || value == false {
		return nil
	}
	return value
}

func (p *providers) ReadResource(_ context.Context, request *pulumirpc.ReadResourceRequest) (*pulumirpc.ReadResourceResponse, error) {
	urn := "urn:pulumi:stack::project::" + request.GetType() + "::" + request.GetName()
	p.note("read "+urn, request.GetId())
	state, err := p.state(request.GetType(), urn, request.GetId(), request.GetProperties())
	return &pulumirpc.ReadResourceResponse{Urn: urn, Properties: state}, err
}

func (p *providers) ExistsResource(_ context.Context, request *pulumirpc.ExistsResourceRequest) (*pulumirpc.ExistsResourceResponse, error) {
	return &pulumirpc.ExistsResourceResponse{Exists: len(request.GetId())%2 == 0}, nil
}

// result answers a call of a function or a method.
func (p *providers) result(token, provider string, args *structpb.Struct) (*structpb.Struct, error) {
	given := args.AsMap()
	if token == "pulumi:pulumi:getResource" {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		return structpb.NewStruct(p.states[fmt.Sprint(given["urn"])])
	}
	delete(given, "__self__")
	p.note(fmt.Sprint("call of ", token, " with ", reveal(given, func() {}), providerOf(provider)), true)
	function := p.functions[token]
	answer := func(properties map[string]schema.PropertySpec) (*structpb.Struct, error) {
		maps.DeleteFunc(given, func(name string, _ any) bool { _, isOutput := properties[name]; return !isOutput })
		return structpb.NewStruct(p.fill(given, properties, 0))
	}
	switch returned := function.ReturnType; {
	case function.Outputs != nil:
		return answer(function.Outputs.Properties)
	case returned != nil && returned.ObjectTypeSpec != nil:
		return answer(returned.ObjectTypeSpec.Properties)
	case returned != nil:
		return structpb.NewStruct(map[string]any{"res": p.sample(*returned.TypeSpec, 0)})
	}
	return nil, nil
}

func (p *providers) Invoke(_ context.Context, request *pulumirpc.ResourceInvokeRequest) (*pulumirpc.ResourceInvokeResponse, error) {
	result, err := p.result(request.GetTok(), request.GetProvider(), request.GetArgs())
	return &pulumirpc.ResourceInvokeResponse{Return: result}, err
}

func (p *providers) Call(_ context.Context, request *pulumirpc.ResourceCallRequest) (*pulumirpc.CallResponse, error) {
	result, err := p.result(request.GetTok(), "", request.GetArgs())
	// It makes each part of the result depend on all the arguments.
	all := &pulumirpc.CallResponse_ReturnDependencies{}
	for _, argument := range request.GetArgDependencies() {
		all.Urns = append(all.Urns, argument.GetUrns()...)
	}
	response := &pulumirpc.CallResponse{Return: result, ReturnDependencies: map[string]*pulumirpc.CallResponse_ReturnDependencies{}}
	for name := range result.GetFields() {
		response.ReturnDependencies[name] = all
	}
	return response, err
}

func (p *providers) RegisterResourceHook(_ context.Context, request *pulumirpc.RegisterResourceHookRequest) (*emptypb.Empty, error) {
	p.note("hook "+request.GetName(), []any{request.GetOnDryRun(), request.GetIgnoreErrors()})
	return &emptypb.Empty{}, nil
}

func (p *providers) RegisterErrorHook(_ context.Context, request *pulumirpc.RegisterErrorHookRequest) (*emptypb.Empty, error) {
	p.note("error hook "+request.GetName(), true)
	return &emptypb.Empty{}, nil
}
