package compat

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

const shop = `{
  "name": "shop",
  "version": "1.4.0",
  "config": {"variables": {"region": {"type": "string"}}},
  "provider": {"inputProperties": {"token": {"type": "string"}}},
  "resources": {
    "shop:index:Cart": {
      "inputProperties": {
        "owner": {"type": "string"},
        "coupon": {"type": "string"},
        "items": {"type": "array", "items": {"$ref": "#/types/shop:index%2Fitem:Item"}},
        "key": {"$ref": "/tls/v4.6.1/schema.json#/resources/tls:index:Key"},
        "notes": {"type": "object"},
        "size": {"oneOf": [{"type": "integer"}, {"$ref": "#/types/shop:index:Size"}]}
      },
      "requiredInputs": ["owner"],
      "properties": {"total": {"type": "number"}, "receipt": {"$ref": "#/types/shop:index:Receipt"}},
      "required": ["total"],
      "stateInputs": {"properties": {"paid": {"type": "boolean"}}},
      "methods": {"empty": "shop:index:Cart/empty"}
    }
  },
  "functions": {
    "shop:index:getPrice": {
      "inputs": {"properties": {"sku": {"type": "string"}, "day": {"type": "string"}}},
      "outputs": {"properties": {"price": {"type": "number"}}, "required": ["price"]}
    },
    "shop:index:add": {
      "inputs": {"properties": {"a": {"type": "number"}, "b": {"type": "number"}}},
      "multiArgumentInputs": ["a", "b"],
      "outputs": {"type": "number"}
    }
  },
  "types": {
    "shop:index/item:Item": {"type": "object", "required": ["code"], "properties": {
      "code": {"type": "string"}, "count": {"type": "integer"}, "gift": {"$ref": "#/types/shop:index/item:Item"}}},
    "shop:index:Receipt": {"type": "object", "required": ["serial"], "properties": {"serial": {"type": "string"}, "tax": {"type": "number"}}},
    "shop:index:Unused": {"type": "object", "required": ["x"], "properties": {"x": {"type": "string"}, "y": {"type": "string"}}},
    "shop:index:Size": {"type": "string", "enum": [{"value": "s", "name": "Small"}, {"value": "l"}]}
  }
}`

// edited parses shop after replacing each old text with the new one that follows it.
func edited(t *testing.T, edits ...string) *Package {
	t.Helper()
	text := shop
	for edit := range slices.Chunk(edits, 2) {
		if strings.Count(text, edit[0]) != 1 {
			t.Fatalf("%s is not in the schema exactly once", edit[0])
		}
		text = strings.Replace(text, edit[0], edit[1], 1)
	}
	var spec Package
	if err := json.Unmarshal([]byte(text), &spec); err != nil {
		t.Fatal(err)
	}
	return &spec
}

func TestBreakingChanges(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{`"shop:index:Cart": {`, `"shop:index:Basket": {`, "shop:index:Cart: resource was removed"},
		{`"shop:index:getPrice"`, `"shop:index:getCost"`, "shop:index:getPrice: function was removed"},
		{`"shop:index:Unused"`, `"shop:index:Spare"`, "shop:index:Unused: type was removed"},
		{`"name": "shop"`, `"name": "store"`, "shop: package was renamed to store"},
		{`"region"`, `"zone"`, "shop:config: variable region was removed"},
		{`"config": {`, `"config": {"defaults": ["region"], `, "shop:config: variable region is newly required"},
		{`"token"`, `"secret"`, "pulumi:providers:shop: input token was removed"},
		{`"coupon"`, `"voucher"`, "shop:index:Cart: input coupon was removed"},
		{`"receipt"`, `"bill"`, "shop:index:Cart: output receipt was removed"},
		{`"paid"`, `"settled"`, "shop:index:Cart: state input paid was removed"},
		{`"empty"`, `"clear"`, "shop:index:Cart: method empty was removed"},
		{`"methods"`, `"isComponent": true, "methods"`, "shop:index:Cart: changed between a custom resource and a component"},
		{`["owner"]`, `["owner", "coupon"]`, "shop:index:Cart: input coupon is newly required"},
		{`["total"]`, `[]`, "shop:index:Cart: output total is no longer guaranteed"},
		{`"total": {"type": "number"}`, `"total": {"type": "string"}`, "shop:index:Cart: output total changed type from number to string"},
		{`"owner": {`, `"owner": {"plain": true, `, "shop:index:Cart: input owner changed type from string to plain string"},
		{`{"$ref": "#/types/shop:index%2Fitem:Item"}`, `{"type": "string"}`, "shop:index:Cart: input items changed type from array<shop:index/item:Item> to array<string>"},
		{`"notes": {`, `"notes": {"additionalProperties": {"$ref": "pulumi.json#/Any"}, `, "shop:index:Cart: input notes changed type from map<string> to map<Any of pulumi.json>"},
		{`[{"type": "integer"}`, `[{"type": "boolean"}`, "shop:index:Cart: input size changed type from union<integer, shop:index:Size> to union<boolean, shop:index:Size>"},
		{`v4.6.1`, `v5.0.0`, "shop:index:Cart: input key changed type from tls:index:Key of tls v4 to tls:index:Key of tls v5"},
		{`"day": {"type": "string"}}`, `"day": {"type": "string"}}, "required": ["day"]`, "shop:index:getPrice: input day is newly required"},
		{`["price"]`, `[]`, "shop:index:getPrice: output price is no longer guaranteed"},
		{`"shop:index:getPrice": {`, `"shop:index:getPrice": {"multiArgumentInputs": ["sku", "day"], `, "shop:index:getPrice: positional arguments changed"},
		{`["a", "b"]`, `["b", "a"]`, "shop:index:add: positional arguments changed"},
		{`"outputs": {"type": "number"}`, `"outputs": {}`, "shop:index:add: result changed type from number to nothing"},
		{`["code"]`, `["code", "count"]`, "shop:index/item:Item: property count is newly required"},
		{`["serial"]`, `[]`, "shop:index:Receipt: property serial is no longer guaranteed"},
		{`["x"]`, `["y"]`, "shop:index:Unused: property x is no longer guaranteed\nshop:index:Unused: property y is newly required"},
		{`{"value": "l"}`, `{"value": "xl"}`, "shop:index:Size: enum value l was removed"},
		{`"Small"`, `"Tiny"`, "shop:index:Size: enum value s is no longer named Small"},
		{`"type": "string", "enum"`, `"type": "object", "unused"`, "shop:index:Size: changed type from enum<string> to object"},
	} {
		got := strings.Join(Compare(edited(t), edited(t, test.old, test.new)).Breaking, "\n")
		if got != test.want {
			t.Errorf("with %s in place of %s:\n got: %s\nwant: %s", test.new, test.old, got, test.want)
		}
	}
}

func TestHarmlessChanges(t *testing.T) {
	for name, edit := range map[string][]string{
		"new resource":                     {`"resources": {`, `"resources": {"shop:index:Shelf": {},`},
		"new optional input":               {`"coupon"`, `"memo": {"type": "string"}, "coupon"`},
		"input made optional":              {`["owner"]`, `[]`},
		"output made certain":              {`["total"]`, `["total", "receipt"]`},
		"input type's property optional":   {`["code"]`, `[]`},
		"output type's property certain":   {`["serial"]`, `["serial", "tax"]`},
		"new enum value":                   {`{"value": "l"}`, `{"value": "l"}, {"value": "xl"}`},
		"new last argument":                {`["a", "b"]`, `["a", "b", "c"]`},
		"description":                      {`"coupon": {`, `"coupon": {"description": "A code.", `},
		"later minor version of a package": {`v4.6.1`, `v4.11.0`},
		"reference unescaped":              {`index%2Fitem`, `index/item`},
		"reference by package name":        {`"#/types/shop:index:Receipt"`, `"/shop/v1.5.0/schema.json#/types/shop:index:Receipt"`},
		"map's element spelled out":        {`"notes": {`, `"notes": {"additionalProperties": {"type": "string"}, `},
		"union reordered":                  {`{"type": "integer"}, {"$ref": "#/types/shop:index:Size"}`, `{"$ref": "#/types/shop:index:Size"}, {"type": "integer"}`},
	} {
		if got := Compare(edited(t), edited(t, edit...)).Breaking; len(got) > 0 {
			t.Errorf("%s: reported %q", name, got)
		}
	}
}

func TestCheck(t *testing.T) {
	const coupon, total = "shop:index:Cart: input coupon was removed", "shop:index:Cart: output total is no longer guaranteed"
	for name, test := range map[string]struct {
		version            string
		accepted           []string
		wantErr, wantNotes string
	}{
		"minor release": {version: "1.5.0", wantErr: "shop 1.5.0 would break users of 1.4.0:\n" + coupon + "\n" + total +
			"\nUndo these changes, copy their lines into `accepted`, or raise the version to 2.0.0"},
		"one accepted": {version: "1.5.0", accepted: []string{coupon}, wantErr: "shop 1.5.0 would break users of 1.4.0:\n" + total +
			"\nUndo these changes, copy their lines into `accepted`, or raise the version to 2.0.0"},
		"no version": {accepted: []string{coupon}, wantErr: "shop would break users of its baseline:\n" + total +
			"\nUndo these changes, copy their lines into `accepted`, or give both schemas a version and raise the major one"},
		"all accepted": {version: "1.5.0", accepted: []string{total, "stale", coupon}, wantNotes: "No longer needed in `accepted`: stale\n"},
		"next major":   {version: "2.0.0-dev", wantNotes: "Allowed, because the major version rose from 1 to 2:\n" + coupon + "\n" + total + "\n"},
	} {
		t.Run(name, func(t *testing.T) {
			var notes strings.Builder
			var gotErr string
			current := edited(t, "1.4.0", test.version, `"coupon"`, `"voucher"`, `["total"]`, `[]`)
			if err := Check(edited(t), current, Policy{Accepted: test.accepted}, &notes); err != nil {
				gotErr = err.Error()
			}
			if gotErr != test.wantErr || notes.String() != test.wantNotes {
				t.Errorf("error %q and notes %q,\nwant %q and %q", gotErr, &notes, test.wantErr, test.wantNotes)
			}
		})
	}
}
