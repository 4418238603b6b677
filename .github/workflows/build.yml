# Tests on the three systems, and publishes the site from main. A tag such as v2.0.0 also makes the packages,
# and attaches them to a draft release with their checksums.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The references were drawn by Debian 12's Mesa.
          - { system: ubuntu-latest, container: "debian:12", command: .ci/run }
          - { system: windows-latest, command: scripts/test }
          - { system: macos-latest, command: scripts/test }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ${{ matrix.command }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ matrix.system }}
          path: target/tmp/screenshots
          if-no-files-found: ignore

  site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - id: publish
        uses: actions/deploy-pages@v4

  # A repository with no site has no address, and its packages then share a code in place of a link.
  address:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      site: ${{ steps.ask.outputs.site }}
    steps:
      - id: ask
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || site=
          echo "site=$site" >>"$GITHUB_OUTPUT"

  package:
    if: github.ref_type == 'tag'
    needs: [test, address]
    env:
      GLASS2048_SITE: ${{ needs.address.outputs.site }}
    strategy:
      matrix:
        include:
          - { name: linux, system: ubuntu-latest, container: "debian:12", command: scripts/deb && scripts/archive }
          - { name: windows, system: ubuntu-latest, container: "debian:12", command: scripts/windows }
          - { name: web, system: ubuntu-latest, container: "debian:12", command: scripts/web --zip }
          - { name: macos, system: macos-latest, command: scripts/macos }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # Each script prints the path of what it has made.
      - run: |
          mkdir made
          (${{ matrix.command }}) | xargs -I {} cp {} made
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: made
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: packages
          merge-multiple: true
      - run: |
          packaging/release "$GITHUB_REF_NAME" packages >notes.md
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
