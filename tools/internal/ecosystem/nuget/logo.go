package nuget

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"net"
	"net/http"

	"rules_pulumi_codegen/tools/internal/schema"
)

// LogoFile is the package's icon among the sources.
const LogoFile = "logo.png"

// ServeHost implements ecosystem.HostServer. A host makes the download in its
// own process, so the schema sends it to a server on loopback.
func (Language) ServeHost(doc *schema.Document) (io.Closer, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	// If either fails, so does the host's download, and the host reports that.
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _ = drawLogo(w) })}
	go func() { _ = server.Serve(listener) }()
	return server, doc.Set("http://"+listener.Addr().String(), "logoUrl")
}

// drawLogo writes a white diamond on a violet square, as PNG.
func drawLogo(w io.Writer) error {
	const size, radius = 64, 22
	logo := image.NewPaletted(image.Rect(0, 0, size, size), color.Palette{color.RGBA{R: 0x4d, G: 0x3b, B: 0x9c, A: 0xff}, color.White})
	for dy := -radius; dy <= radius; dy++ {
		width := radius - max(dy, -dy)
		for dx := -width; dx <= width; dx++ {
			logo.SetColorIndex(size/2+dx, size/2+dy, 1)
		}
	}
	return png.Encode(w, logo)
}
