package shard

import (
	"bytes"
	"encoding/json"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// outline returns the least member that makes its module exist as the real one
// does, or nil for a member that does not: a method, or a type that is only
// generated where it is used.
func outline(section, token string, value json.RawMessage) json.RawMessage {
	switch {
	case section == schema.Types && IsEnum(value):
		return json.RawMessage(`{"enum":[{"value":"a"}],"type":"string"}`)
	case section == schema.Types || ties.Member{Section: section, Token: token}.IsMethod():
		return nil
	case isOverlay(value):
		return json.RawMessage(`{"isOverlay":true}`)
	}
	return json.RawMessage(`{}`)
}

// IsEnum reports whether a type is an enum that has code.
func IsEnum(value json.RawMessage) bool {
	return bytes.Contains(value, []byte(`"enum":[{`)) && len(topLevel(value).Enum) > 0 && !isOverlay(value)
}

func isOverlay(value json.RawMessage) bool {
	// The search spares nearly every member the decoding.
	return bytes.Contains(value, []byte(`"isOverlay":true`)) && topLevel(value).IsOverlay
}

func topLevel(value json.RawMessage) (member struct {
	IsOverlay bool
	Enum      []json.RawMessage
}) {
	_ = json.Unmarshal(value, &member) // Validation reports a malformed member.
	return member
}
