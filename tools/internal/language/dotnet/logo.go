package dotnet

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"net/http"
)

// LogoFile is the package's icon among the sources.
const LogoFile = "logo.png"

// serveDefaultLogo answers the download that the generator always makes, until
// the returned function is called.
func serveDefaultLogo() (restore func()) {
	previous := http.DefaultClient.Transport
	http.DefaultClient.Transport = logoTransport{}
	return func() { http.DefaultClient.Transport = previous }
}

type logoTransport struct{}

// RoundTrip draws a white diamond on a violet square.
func (logoTransport) RoundTrip(*http.Request) (*http.Response, error) {
	const size, radius = 64, 22
	logo := image.NewPaletted(image.Rect(0, 0, size, size), color.Palette{color.RGBA{R: 0x4d, G: 0x3b, B: 0x9c, A: 0xff}, color.White})
	for dy := -radius; dy <= radius; dy++ {
		width := radius - max(dy, -dy)
		for dx := -width; dx <= width; dx++ {
			logo.SetColorIndex(size/2+dx, size/2+dy, 1)
		}
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, logo); err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(&encoded)}, nil
}
