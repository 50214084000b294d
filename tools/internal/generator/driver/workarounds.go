//go:build !upstream

package driver

// workarounds is off under the build tag upstream, with which tests show that each one is still needed.
const workarounds = true
