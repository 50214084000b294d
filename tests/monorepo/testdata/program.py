import pulumi
import pulumi_disk
import pulumi_website


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict]:
        print(args.typ)
        return args.name, args.inputs

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict, None]:
        return {}, None


@pulumi.runtime.test
def main() -> pulumi.Output[str]:
    stylesheet = pulumi_disk.fs.File("style", path="style.css", content="")
    # Not the resource itself as an input: with one, the run under mocks never ends.
    return pulumi_website.Page("home", title=stylesheet.path).urn


# The SDK reads this from its .dist-info.
print(pulumi_disk._utilities.get_version())
pulumi.runtime.set_mocks(Mocks())
main()
