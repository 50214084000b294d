// Package shard cuts a schema into documents that generate, between them, the
// same files as the whole.
//
// How a type is used changes its code, so modules that refer to each other form
// a group, and so do modules that any language puts under one folder. A group's
// shard depends on its name alone: an edit changes one shard and moves nothing.
package shard

import (
	"bytes"
	"encoding/json"
	"hash/fnv"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema"
)

// Split is a schema in pieces.
type Split struct {
	// Root has the config, the provider, the root module and all that is tied to them.
	Root *schema.Document
	// Shards have the header and the remaining groups. Some may have no members.
	Shards []*schema.Document
	// Outline has the members of Shards reduced to their tokens, for the
	// package-wide files that list them.
	Outline *schema.Document
}

// Cut splits a schema into a root and count shards.
func Cut(doc *schema.Document, count int) (Split, error) {
	groups, err := findGroups(doc)
	if err != nil {
		return Split{}, err
	}
	split := Split{Root: doc.Clone(), Outline: doc.Header()}
	for range count {
		split.Shards = append(split.Shards, doc.Header())
	}
	if doc.DescriptionRefers() {
		// Every module's README repeats the description, and so needs the member: all stay in the root.
		for _, empty := range split.Shards {
			delete(empty.Fields, "description")
		}
		return split, nil
	}
	for section, members := range doc.Members {
		for token, value := range members {
			group := groups.of(token)
			if group == rootGroup {
				continue
			}
			delete(split.Root.Members[section], token)
			split.Shards[shardOf(group, count)].Members[section][token] = value
			if stub := outline(section, token, value); stub != nil {
				split.Outline.Members[section][token] = stub
			}
		}
	}
	return split, nil
}

func shardOf(group string, count int) int {
	hash := fnv.New32a()
	hash.Write([]byte(group))
	return int(hash.Sum32() % uint32(count))
}

// outline returns the least member that makes its module exist as the real one
// does, or nil for a member that does not: a method, or a type that is only
// generated where it is used.
func outline(section, token string, value json.RawMessage) json.RawMessage {
	switch section {
	case schema.Resources:
		if isOverlay(value) {
			return json.RawMessage(`{"isOverlay":true}`)
		}
		return json.RawMessage(`{}`)
	case schema.Functions:
		if isMethod := strings.Contains(token[strings.LastIndex(token, ":")+1:], "/"); !isMethod {
			return json.RawMessage(`{"isOverlay":true}`)
		}
	case schema.Types:
		if bytes.Contains(value, []byte(`"enum":[{`)) && len(topLevel(value).Enum) > 0 && !isOverlay(value) {
			return json.RawMessage(`{"enum":[{"value":"a"}],"type":"string"}`)
		}
	}
	return nil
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
