package plugin

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"sync"
)

const (
	maxTailBytes     = 64 << 10
	maxReportLines   = 20
	maxReportColumns = 300
	maxFirstLine     = 1 << 10
)

// Tail keeps the end of what is written to it, from any goroutine.
type Tail struct {
	mutex sync.Mutex
	data  []byte
}

func (t *Tail) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.data = append(t.data, data...)
	t.data = t.data[max(0, len(t.data)-maxTailBytes):]
	return len(data), nil
}

// Report returns a few lines to end an error with, or nothing.
func (t *Tail) Report() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	text := strings.TrimSpace(string(t.data))
	if text == "" {
		return ""
	}
	lines := strings.Split(text, "\n")
	start := max(0, len(lines)-maxReportLines)
	// Go prints the cause of a crash above its stack traces.
	if cause := slices.IndexFunc(lines, startsGoCrash); cause >= 0 {
		start = min(start, cause)
	}
	var report strings.Builder
	report.WriteString("\nIts output:")
	for _, line := range lines[start:min(len(lines), start+maxReportLines)] {
		line = strings.TrimRight(line, "\r")
		if len(line) > maxReportColumns {
			line = line[:maxReportColumns] + "..."
		}
		report.WriteString("\n  " + strings.ToValidUTF8(line, "?"))
	}
	return report.String()
}

func startsGoCrash(line string) bool {
	return strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ")
}

// firstLineWriter sends the first line to a channel, and writes the rest on.
type firstLineWriter struct {
	line    chan string
	rest    io.Writer
	pending []byte
	sent    bool
}

func newFirstLineWriter(rest io.Writer) *firstLineWriter {
	return &firstLineWriter{line: make(chan string, 1), rest: rest}
}

func (w *firstLineWriter) Write(data []byte) (int, error) {
	if w.sent {
		return w.rest.Write(data)
	}
	w.pending = append(w.pending, data...)
	line, rest, complete := bytes.Cut(w.pending, []byte("\n"))
	if !complete && len(line) < maxFirstLine {
		return len(data), nil
	}
	w.sent = true
	w.line <- string(bytes.TrimSpace(line))
	_, err := w.rest.Write(rest)
	return len(data), err
}
