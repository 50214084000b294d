package main

import (
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// mocks notes each resource's inputs by its type.
type mocks struct {
	mutex  sync.Mutex
	inputs map[string]resource.PropertyMap
}

func (m *mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.inputs[args.TypeToken] = args.Inputs
	return args.Name + "-id", args.Inputs, nil
}

func (*mocks) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }

func TestPageUsesTheStylesheet(t *testing.T) {
	m := &mocks{inputs: map[string]resource.PropertyMap{}}
	if err := pulumi.RunErr(deploy, pulumi.WithMocks("app", "test", m)); err != nil {
		t.Fatal(err)
	}
	if got := m.inputs["disk:fs:File"]["path"].V; got != "style.css" {
		t.Errorf("the file's path is %v", got)
	}
	stylesheet := m.inputs["website:index:Page"]["stylesheet"]
	if !stylesheet.IsResourceReference() || stylesheet.ResourceReferenceValue().URN.Name() != "style" {
		t.Errorf("the page's stylesheet is %v", stylesheet)
	}
}
