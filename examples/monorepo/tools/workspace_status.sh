#!/bin/sh
# The one source of a release's version, for the provider and for its SDKs.
echo "STABLE_VERSION ${VERSION:?set VERSION to the version of the release}"
