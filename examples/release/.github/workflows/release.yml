on:
  push:
    tags: ["v*"]

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write # For the plugin's release and the Go module's tag.
      id-token: write # For trusted publishing, to npm and to PyPI.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - run: pipx install twine
      # The rule's args say where the packages go.
      - run: tools/publish.sh
        env:
          GH_TOKEN: ${{ github.token }}
          NUGET_API_KEY: ${{ secrets.NUGET_API_KEY }}
          TWINE_REPOSITORY: pypi
