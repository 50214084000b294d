package plugin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
)

// Relay makes this process stand between an engine and a provider, until the provider exits.
// Every call is passed on as it is, but for Parameterize, which admit may edit or refuse first.
func Relay(provider *exec.Cmd, admit func(*pulumirpc.ParameterizeRequest) error) error {
	// The engine interrupts the whole process group, and the provider may still have answers to give.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)

	stdout := newFirstLineWriter(os.Stdout)
	provider.Stdin, provider.Stdout, provider.Stderr, provider.WaitDelay = os.Stdin, stdout, os.Stderr, pipeGrace
	if err := provider.Start(); err != nil {
		return err
	}
	exited := make(chan error, 1)
	go func() { exited <- provider.Wait() }()

	var port string
	select {
	case port = <-stdout.line:
	case err := <-exited:
		return cmp.Or(err, fmt.Errorf("%s ended before it could be reached", provider.Path))
	}
	conn, err := dial(port)
	if err != nil {
		return err
	}
	defer conn.Close()
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, "0"))
	if err != nil {
		return err
	}
	server := grpc.NewServer(
		grpc.MaxRecvMsgSize(maxMessageSize),
		grpc.UnknownServiceHandler(func(_ any, call grpc.ServerStream) error { return pass(call, conn, admit) }))
	go func() { _ = server.Serve(listener) }() // If serving fails, so do the engine's calls.
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)

	defer server.GracefulStop()
	return <-exited
}

// pass forwards one call. Each of a provider's methods takes one request, and some give several responses.
func pass(call grpc.ServerStream, provider *grpc.ClientConn, admit func(*pulumirpc.ParameterizeRequest) error) error {
	method, _ := grpc.MethodFromServerStream(call)
	// A message keeps the fields that it does not know, so the empty one can carry any other.
	var request proto.Message = &emptypb.Empty{}
	if method == pulumirpc.ResourceProvider_Parameterize_FullMethodName {
		request = &pulumirpc.ParameterizeRequest{}
	}
	if err := call.RecvMsg(request); err != nil {
		return err
	}
	if parameters, isParameterize := request.(*pulumirpc.ParameterizeRequest); isParameterize {
		if err := admit(parameters); err != nil {
			return err
		}
	}

	headers, _ := metadata.FromIncomingContext(call.Context())
	onward, err := provider.NewStream(metadata.NewOutgoingContext(call.Context(), headers), &grpc.StreamDesc{ServerStreams: true}, method)
	if err != nil {
		return err
	}
	if err := onward.SendMsg(request); err != nil {
		return err
	}
	for {
		response := &emptypb.Empty{}
		// An error keeps its details, which hold the state of a resource that was only half created.
		if err := onward.RecvMsg(response); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := call.SendMsg(response); err != nil {
			return err
		}
	}
}
