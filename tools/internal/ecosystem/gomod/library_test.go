package gomod_test

import (
	"fmt"
	"strings"
	"testing"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem/gomod"
)

var sdk = fileset.Files{
	"go.mod":                           []byte("module example.com/sdk"),
	"shop/pulumi-plugin.json":          []byte("{}"),
	"shop/provider.go":                 []byte(`package shop; import ("fmt"; "example.com/core"; "example.com/sdk/shop/internal")`),
	"shop/internal/pulumiUtilities.go": []byte(`package internal`),
	"shop/cart/v1/cart.go":             []byte(`package v1; import ("example.com/sdk/shop"; other "example.com/sdk/shopping")`),
	"shop/cart/v1/cart_test.go":        []byte(`package v1; import "example.com/assert"`),
}

func current() gomod.Library {
	return gomod.Library{
		Label:      "//:shop_go",
		ImportPath: "example.com/sdk/shop",
		Packages:   map[string][]string{".": {"internal"}, "internal": {"example.com/unused"}, "cart/v1": {".", "example.com/sdk/shopping"}},
		Implicit:   []string{"example.com/core"},
	}
}

func TestSplitKeepsOnlyLibrarySources(t *testing.T) {
	packages, err := current().Split(sdk)
	if err != nil {
		t.Fatal(err)
	}
	names := map[string][]string{}
	for dir, files := range packages {
		names[dir] = files.Names()
	}
	if got, want := fmt.Sprint(names), "map[.:[provider.go] cart/v1:[cart.go] internal:[pulumiUtilities.go]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStaleDeclarationPrintsTheRightOne(t *testing.T) {
	const right = `
    importpath = "example.com/sdk/shop",
    packages = {
        ".": ["internal"],
        "cart/v1": [".", "example.com/sdk/shopping"],
        "internal": [],
    },`
	for fault, edit := range map[string]func(*gomod.Library){
		`it lacks the package "cart/v1"`:         func(l *gomod.Library) { delete(l.Packages, "cart/v1") },
		`the SDK has no package "gone"`:          func(l *gomod.Library) { l.Packages["gone"] = nil },
		`"." also imports "internal"`:            func(l *gomod.Library) { l.Packages["."] = nil },
		`its importpath is example.com/sdk/shop`: func(l *gomod.Library) { l.ImportPath = "example.com/sdk" },
	} {
		library := current()
		edit(&library)
		_, err := library.Split(sdk)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "//:shop_go is stale: "+fault+".\n") || !strings.HasSuffix(got, right) {
			t.Errorf("want %q and the right list, got:\n%s", fault, got)
		}
	}
}
