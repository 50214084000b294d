//go:build tools

// Package tools keeps in go.mod what only the generated SDKs import.
package tools

import _ "github.com/blang/semver"
