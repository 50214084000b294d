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
      - uses: actions/setup-dotnet@v5
        with: { dotnet-version: 10.0.x }
      - run: pipx install twine
      # The runner has Bazelisk as bazel, and gh, Maven and gpg.
      - run: gpg --batch --import <<<"$KEY"
        env: { KEY: "${{ secrets.MAVEN_GPG_KEY }}" }
      - run: >-
          tools/publish.sh --plugin-github="$GITHUB_REPOSITORY" --go-git-remote=origin
          --nuget-source=https://api.nuget.org/v3/index.json
          --maven-portal=https://central.sonatype.com --maven-repository=https://repo.maven.apache.org/maven2
        env:
          GH_TOKEN: ${{ github.token }}
          MAVEN_CENTRAL_PASSWORD: ${{ secrets.MAVEN_CENTRAL_PASSWORD }}
          MAVEN_CENTRAL_USERNAME: ${{ secrets.MAVEN_CENTRAL_USERNAME }}
          MAVEN_GPG_PASSPHRASE: ${{ secrets.MAVEN_GPG_PASSPHRASE }}
          NUGET_API_KEY: ${{ secrets.NUGET_API_KEY }}
          TWINE_REPOSITORY: pypi
