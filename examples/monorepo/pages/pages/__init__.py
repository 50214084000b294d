"""Components that are built from the disk package."""

from typing import TypedDict

import pulumi
from pulumi_disk import fs


class PageArgs(TypedDict):
    title: pulumi.Input[str]
    """The page's heading."""


class Page(pulumi.ComponentResource):
    """A web page, kept in a file."""

    path: pulumi.Output[str]
    """Where the file is."""

    def __init__(self, name: str, args: PageArgs, opts: pulumi.ResourceOptions | None = None) -> None:
        super().__init__("pages:index:Page", name, {}, opts)
        content = pulumi.Output.concat("<h1>", args["title"], "</h1>")
        file = fs.File(name, path=f"{name}.html", content=content, opts=pulumi.ResourceOptions(parent=self))
        self.path = file.path
        self.register_outputs({"path": self.path})
