# A version tag becomes a GitHub release, and then a pull request to the Bazel Central Registry.
# docs/contributing.md lists what to set up first.
name: Release

on:
  push:
    tags: ["v*.*.*"]

permissions: {}

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Build the archive and the tools
        run: >-
          tools/patch && go run ./tools/dev/release
          -version "${GITHUB_REF_NAME#v}"
          -base-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
          -out "$RUNNER_TEMP/release"
          >"$RUNNER_TEMP/notes.md"
      - name: Upload them
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file "$RUNNER_TEMP/notes.md" "$RUNNER_TEMP"/release/*
        env:
          GH_TOKEN: ${{ github.token }}

  registry:
    needs: release
    if: vars.BCR_FORK != ''
    uses: bazel-contrib/publish-to-bcr/.github/workflows/publish.yaml@v1.4.2
    permissions:
      attestations: write
      contents: write
      id-token: write
    with:
      attest: false
      registry_fork: ${{ vars.BCR_FORK }}
      tag_name: ${{ github.ref_name }}
    secrets:
      publish_token: ${{ secrets.BCR_PUBLISH_TOKEN }}
