// A stack in Go that uses a component in Python.
package main

import (
	"example.com/pulumi-pages/sdk/go/pages"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		title, _ := ctx.GetConfig("home:title")
		page, err := pages.NewPage(ctx, "index", &pages.PageArgs{Title: pulumi.String(title)})
		if err != nil {
			return err
		}
		ctx.Export("page", page.Path)
		return nil
	})
}
