// Package pb holds the messages that one action writes and another reads.
//
// After editing a .proto file, run: go test ./proto -update
package pb
