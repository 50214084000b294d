package archive

import "iter"

// Content is what reading a file gave.
type Content struct {
	Data []byte
	Err  error
}

// ReadAhead yields each file with its content, and reads the next ones meanwhile. No call of read outlasts the loop.
func ReadAhead[File any](files []File, read func(File) ([]byte, error)) iter.Seq2[File, Content] {
	return func(yield func(File, Content) bool) {
		contents, stop := make(chan Content, 8), make(chan struct{})
		go func() {
			defer close(contents)
			for _, file := range files {
				data, err := read(file)
				select {
				case contents <- Content{data, err}:
				case <-stop:
					return
				}
			}
		}()
		for _, file := range files {
			if !yield(file, <-contents) {
				break
			}
		}
		close(stop)
		for range contents { // It is closed once read has returned.
		}
	}
}
