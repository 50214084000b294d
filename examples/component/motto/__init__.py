from typing import TypedDict

import pulumi


class MottoArgs(TypedDict):
    words: pulumi.Input[str]


class Motto(pulumi.ComponentResource):
    text: pulumi.Output[str]

    def __init__(self, name: str, args: MottoArgs, opts: pulumi.ResourceOptions | None = None) -> None:
        super().__init__("motto:index:Motto", name, {}, opts)
        self.text = pulumi.Output.from_input(args["words"]).apply(str.upper)
        self.register_outputs({"text": self.text})
