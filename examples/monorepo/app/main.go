// A Pulumi program on two SDKs that exist only in Bazel's output tree.
package main

import (
	"example.com/pulumi-disk/sdk/go/disk/fs"
	"example.com/pulumi-website/sdk/go/website"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	style, err := fs.NewFile(ctx, "style", &fs.FileArgs{
		Path:    pulumi.String("style.css"),
		Content: pulumi.String("body { margin: 0 }"),
	})
	if err != nil {
		return err
	}
	home, err := website.NewPage(ctx, "home", &website.PageArgs{Title: pulumi.String("Home"), Stylesheet: style})
	if err != nil {
		return err
	}
	ctx.Export("url", home.Url)
	return nil
}
