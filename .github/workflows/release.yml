name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - name: Check that the tag is the package's version
        run: test "$TAG" = "v$(jq -r .version package.json)"
      - run: .ci/run
      - name: Pack the CLI under a name that stays the same, and try it
        run: |
          mv "$(npm pack --silent)" planahead.tgz
          npm install --global --prefix "$RUNNER_TEMP/installed" ./planahead.tgz
          "$RUNNER_TEMP/installed/bin/planahead" check docs/example --fail-on never
      - name: Publish the release, with its package and its part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v version="${TAG#v}" '/^## / { wanted = ($2 == version); next } wanted' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          gh release create "$TAG" planahead.tgz --verify-tag --title "$TAG" --notes-file "$RUNNER_TEMP/notes.md"
      - name: Point the major tag at its newest release
        run: |
          major="${TAG%%.*}"
          newest="$(git tag --list "$major.*" --sort=-version:refname | grep -Ex -m1 'v[0-9]+\.[0-9]+\.[0-9]+')"
          if [ "$TAG" = "$newest" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          fi
