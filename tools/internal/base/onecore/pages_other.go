//go:build !linux

package onecore

func useHugePages(int64) {}
