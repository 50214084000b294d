package binaryhost

import (
	"io"
	"net"
	"sync/atomic"
)

// watcher passes connections on to an address, and notes whether there was one.
type watcher struct {
	net.Listener
	wasCalled atomic.Bool
}

func watch(address string) (*watcher, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	w := &watcher{Listener: listener}
	go func() {
		for caller, err := w.Accept(); err == nil; caller, err = w.Accept() {
			w.wasCalled.Store(true)
			go relay(caller, address)
		}
	}()
	return w, nil
}

// relay reports no error, since both ends see the connection close.
func relay(caller net.Conn, address string) {
	defer caller.Close()
	callee, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go func() {
		defer callee.Close()
		_, _ = io.Copy(callee, caller)
	}()
	_, _ = io.Copy(caller, callee)
}
