package shard

import (
	"crypto/sha256"
	"encoding/binary"
)

// sets is a union-find. A set is named after its least element, whatever the order of joining.
type sets map[string]string

func (s sets) find(name string) string {
	parent, found := s[name]
	if !found {
		return name
	}
	s[name] = s.find(parent)
	return s[name]
}

func (s sets) join(a, b string) {
	if a, b = s.find(a), s.find(b); a != b {
		s[max(a, b)] = min(a, b)
	}
}

// shardOf depends on a set's name alone, so that an edit moves no other set.
func shardOf(set string, count int) int {
	digest := sha256.Sum256([]byte(set))
	return int(binary.BigEndian.Uint32(digest[:]) % uint32(count))
}
