//go:build upstream

package driver

const workarounds = false

func usePlainStrings(bool) {}
