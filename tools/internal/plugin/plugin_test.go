package plugin_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"

	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
)

func TestMain(m *testing.M) {
	plugintest.Main(m, map[string]func(){
		"uses the engine": serve(useEngine),
		"exits at once":   func() { log.Fatal("no licence file") },
		"prints a banner": func() { fmt.Println("Welcome!"); hang() },
		"prints no port":  hang,
		"serves nothing":  serveNothing,
		"hangs":           serve(func() (string, error) { hang(); return "", nil }),
		"fails":           serve(func() (string, error) { log.Print("no region"); return "", errors.New("not today") }),
		"panics": serve(func() (string, error) {
			fmt.Fprint(os.Stderr, strings.Repeat("chatter\n", 100_000))
			panic("the cause" + strings.Repeat("\nframe", 100))
		}),
		"starts a child": func() {
			if os.Args[1] == "child" {
				holdConnection(os.Args[2])
			}
			serve(startChild)()
		},
	})
}

// serveNothing holds a port, and hangs up on whoever calls.
func serveNothing() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	}
	for err == nil {
		var conn net.Conn
		if conn, err = listener.Accept(); err == nil {
			err = conn.Close()
		}
	}
}

func hang() { time.Sleep(time.Hour) }

type provider struct {
	pulumirpc.UnimplementedResourceProviderServer
	answer func() (string, error)
}

func (p provider) GetSchema(context.Context, *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	schema, err := p.answer()
	return &pulumirpc.GetSchemaResponse{Schema: schema}, err
}

func serve(answer func() (string, error)) func() {
	return func() {
		plugintest.Serve(func(server *grpc.Server) {
			pulumirpc.RegisterResourceProviderServer(server, provider{answer: answer})
		})
	}
}

func ask(options plugin.Options) (answer string, err error) {
	err = plugin.Run(context.Background(), options, func(ctx context.Context, p *plugin.Plugin) error {
		response, err := pulumirpc.NewResourceProviderClient(p.Conn).GetSchema(ctx, &pulumirpc.GetSchemaRequest{})
		if err != nil {
			return fmt.Errorf("GetSchema: %w", err)
		}
		answer = response.Schema
		return nil
	})
	return answer, err
}

// useEngine checks the engine's health, logs twice, and answers with what the loader has.
func useEngine() (string, error) {
	ctx := context.Background()
	conn, err := grpc.NewClient(os.Args[len(os.Args)-1], grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return "", err
	}
	engine := pulumirpc.NewEngineClient(conn)
	_, healthErr := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
	_, infoErr := engine.Log(ctx, &pulumirpc.LogRequest{Severity: pulumirpc.LogSeverity_INFO, Message: "starting"})
	_, warningErr := engine.Log(ctx, &pulumirpc.LogRequest{Severity: pulumirpc.LogSeverity_WARNING, Message: "old API"})
	response, err := codegenrpc.NewLoaderClient(conn).GetSchema(ctx, &codegenrpc.GetSchemaRequest{}, grpc.MaxCallRecvMsgSize(1<<30))
	return string(response.GetSchema()), errors.Join(healthErr, infoErr, warningErr, err)
}

type loader struct {
	codegenrpc.UnimplementedLoaderServer
	schema string
}

func (l loader) GetSchema(context.Context, *codegenrpc.GetSchemaRequest) (*codegenrpc.GetSchemaResponse, error) {
	return &codegenrpc.GetSchemaResponse{Schema: []byte(l.schema)}, nil
}

func TestPluginReachesTheEngineAndSendsLargeMessages(t *testing.T) {
	want := strings.Repeat("x", 5<<20)
	var warnings strings.Builder
	got, err := ask(plugin.Options{
		Executable: plugintest.Executable(t, "uses the engine"),
		Register:   func(server *grpc.Server) { codegenrpc.RegisterLoaderServer(server, loader{schema: want}) },
		Warnings:   &warnings,
	})
	if err != nil {
		t.Fatal(err)
	}
	if got != want {
		t.Errorf("got %d bytes, want the loader's %d", len(got), len(want))
	}
	if warnings.String() != "warning: old API\n" {
		t.Errorf("warnings = %q", warnings.String())
	}
}

func TestFaultsGiveShortErrors(t *testing.T) {
	for _, test := range []struct {
		role    string
		timeout time.Duration
		want    []string
	}{
		{role: "exits at once", want: []string{"ended (exit status 1)", "no licence file"}},
		{role: "prints a banner", want: []string{`printed "Welcome!" where a plugin prints its port`}},
		{role: "prints no port", timeout: 100 * time.Millisecond, want: []string{"printed no port in 100ms"}},
		{role: "serves nothing", want: []string{"printed the port", "does not answer there"}},
		{role: "fails", want: []string{"failed: GetSchema: not today", "no region"}},
		{role: "panics", want: []string{"crashed (exit status 2)", "panic: the cause"}},
	} {
		t.Run(test.role, func(t *testing.T) {
			executable := plugintest.Executable(t, test.role)
			_, err := ask(plugin.Options{Executable: executable, Timeout: test.timeout})
			wantShortError(t, err, append(test.want, executable)...)
		})
	}
}

func TestCallThatHangs(t *testing.T) {
	executable := plugintest.Executable(t, "hangs")
	// On a busy machine the limit may pass before the plugin has even started.
	for timeout := 250 * time.Millisecond; ; timeout *= 2 {
		_, err := ask(plugin.Options{Executable: executable, Timeout: timeout})
		if timeout > time.Minute || !strings.Contains(fmt.Sprint(err), "printed no port") {
			wantShortError(t, err, "gave no answer in "+timeout.String())
			return
		}
	}
}

func TestMissingExecutableIsNotLookedUp(t *testing.T) {
	_, err := ask(plugin.Options{Executable: "go"})
	wantShortError(t, err, "cannot start the plugin go: ")
}

func TestJobsOwnErrorIsUnchanged(t *testing.T) {
	want := errors.New("bad schema")
	options := plugin.Options{Executable: plugintest.Executable(t, "hangs")}
	got := plugin.Run(context.Background(), options, func(context.Context, *plugin.Plugin) error { return want })
	if !errors.Is(got, want) || got.Error() != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func wantShortError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatal("no error")
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error lacks %q:\n%v", part, err)
		}
	}
	if lines := strings.Count(err.Error(), "\n"); lines > 25 {
		t.Errorf("error has %d lines", lines)
	}
}

// startChild returns once a child is connected to the address in our arguments.
func startChild() (string, error) {
	child := exec.Command(os.Args[0], "child", os.Args[1])
	child.Stderr = os.Stderr
	ready, err := child.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := child.Start(); err != nil {
		return "", err
	}
	_, err = ready.Read(make([]byte, 1))
	return "", err
}

func holdConnection(address string) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("connected")
	_, _ = io.Copy(io.Discard, conn) // Until the test closes its end.
	os.Exit(0)
}

func TestChildOfThePluginIsEnded(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if _, err := ask(plugin.Options{Executable: plugintest.Executable(t, "starts a child"), Args: []string{listener.Addr().String()}}); err != nil {
		t.Fatal(err)
	}
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if err := conn.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	if _, err := conn.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the child still holds its connection")
	}
}
