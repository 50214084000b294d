"""Both SDKs under Pulumi's mocks."""

import unittest

import pulumi
import pulumi_disk
import pulumi_website


class Mocks(pulumi.runtime.Mocks):
    def __init__(self) -> None:
        self.registered: dict[str, pulumi.runtime.MockResourceArgs] = {}

    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict]:
        self.registered[args.typ] = args
        return args.name, args.inputs

    def call(self, args: pulumi.runtime.MockCallArgs) -> tuple[dict, None]:
        return {}, None


class SiteTest(unittest.TestCase):
    def test_page_is_named_after_the_stylesheet(self) -> None:
        mocks = Mocks()
        pulumi.runtime.set_mocks(mocks)

        @pulumi.runtime.test
        def deploy() -> pulumi.Output[str]:
            stylesheet = pulumi_disk.fs.File("style", path="style.css", content="")
            # Not the resource itself as an input: with one, the run under mocks never ends.
            return pulumi_website.Page("home", title=stylesheet.path).urn

        deploy()
        self.assertEqual(mocks.registered["disk:fs:File"].inputs["path"], "style.css")
        self.assertEqual(mocks.registered["website:index:Page"].inputs["title"], "style.css")

    def test_sdk_knows_its_version(self) -> None:
        self.assertEqual(pulumi_website._utilities.get_version(), "0.3.0")


if __name__ == "__main__":
    unittest.main()
