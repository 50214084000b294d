// Package shard cuts a schema into documents that generate, between them, the
// same files as the whole.
//
// How a type is used changes its code, so modules that refer to each other form
// a group, and so do modules that any language puts under one folder. A group's
// shard depends on its name alone: an edit changes one shard and moves nothing.
// A group that is too large for a shard gives its resources away, as leaves.
package shard

import (
	"crypto/sha256"
	"encoding/binary"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// Split is a schema in pieces. Any of them may have no members.
type Split struct {
	// Root has the config, the provider, the root module and all that is tied to them.
	Root *schema.Document
	// Front has the few of those that can change a package-wide file, such as a manifest.
	Front *schema.Document
	// Large has the other groups that are too large for a shard, unless Root is so itself.
	Large *schema.Document
	// BareRoot and BareLarge lack what the leaves have. They are for validation, and for a language that gives each type a file.
	BareRoot, BareLarge *schema.Document
	// Shards have the remaining groups.
	Shards []*schema.Document
	// Leaves, one for each shard, have the resources that are stubs in Root or Large, with their types.
	Leaves []*schema.Document
	// UndescribedLeaves lack the types' descriptions. They are for a language that keeps types in shared files, so that an edit of one reruns no leaf.
	UndescribedLeaves []*schema.Document
	// Outline has the members that Root lacks, reduced to their tokens, for the package-wide files that list them.
	Outline *schema.Document
	// Skeleton is the whole schema, with stubs for the resources that a shard or a leaf
	// gives. It is for a language that puts the types of all modules into one file.
	Skeleton *schema.Document
}

// Named returns the documents of which there is only one, by the names that the rules give them.
func (s Split) Named() map[string]*schema.Document {
	return map[string]*schema.Document{
		"root": s.Root, "front": s.Front, "large": s.Large, "bare_root": s.BareRoot, "bare_large": s.BareLarge, "outline": s.Outline, "skeleton": s.Skeleton,
	}
}

// Cut splits a schema for count shards.
func Cut(doc *schema.Document, count int) (Split, error) {
	groups, err := findGroups(doc)
	if err != nil {
		return Split{}, err
	}
	header, err := shardHeader(doc)
	if err != nil {
		return Split{}, err
	}
	split := Split{Root: doc.Clone(), Large: header.Clone(), Outline: header.Clone(), Skeleton: doc.Clone()}
	for range count {
		split.Shards, split.Leaves = append(split.Shards, header.Clone()), append(split.Leaves, header.Clone())
	}
	large := largeGroups(doc, groups, count)
	var apart []string
	for section, members := range doc.Members {
		for token, value := range members {
			group := groups.of(token)
			if group == rootGroup {
				continue
			}
			piece := split.Shards[shardOf(group, count)]
			if large[group] && !large[rootGroup] {
				piece = split.Large
			}
			piece.Members[section][token] = value
			delete(split.Root.Members[section], token)
			if stub := outline(section, token, value); stub != nil {
				split.Outline.Members[section][token] = stub
			}
			if section == schema.Resources {
				apart = append(apart, token)
			}
		}
	}
	root, err := ties.New(split.Root)
	if err != nil {
		return Split{}, err
	}
	split.Front, split.BareRoot, split.BareLarge = front(split.Root, root), split.Root, split.Large
	if large[rootGroup] {
		split.BareRoot = pluck(split.Root, root, groups.folders, split.Leaves)
	} else {
		index, err := ties.New(split.Large)
		if err != nil {
			return Split{}, err
		}
		split.BareLarge = pluck(split.Large, index, groups.folders, split.Leaves)
	}
	for _, leaves := range split.Leaves {
		split.UndescribedLeaves = append(split.UndescribedLeaves, leaves.WithUndescribedTypes())
	}
	split.Skeleton.DropProse()
	split.Skeleton.Stub(append(apart, split.Root.Stubs()...))
	split.BareRoot = split.BareRoot.Clone()
	split.Root.DropProse()
	split.BareRoot.DropProse()
	return split, nil
}

func shardHeader(doc *schema.Document) (*schema.Document, error) {
	header := doc.Header()
	header.DropProse()
	for _, value := range doc.Members[schema.Types] {
		if IsEnum(value) {
			// An enum anywhere changes what every TypeScript file imports.
			return header, header.Set(true, "language", "nodejs", "containsEnums")
		}
	}
	return header, nil
}

// largeGroups returns those with more than one and a half times a shard's share of the bytes.
func largeGroups(doc *schema.Document, groups *groups, count int) map[string]bool {
	sizes, total := map[string]int{}, 0
	for _, members := range doc.Members {
		for token, value := range members {
			sizes[groups.of(token)] += len(value)
			total += len(value)
		}
	}
	large := map[string]bool{}
	for group, size := range sizes {
		large[group] = 2*count*size > 3*total
	}
	return large
}

// shardOf depends on a set's name alone, so that an edit moves no other set.
func shardOf(set string, count int) int {
	digest := sha256.Sum256([]byte(set))
	return int(binary.BigEndian.Uint32(digest[:]) % uint32(count))
}
