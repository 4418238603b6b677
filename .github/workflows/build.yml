# Tests on the three systems. A tag such as v1.1.0 also makes the packages, and attaches them to a release.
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

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { script: deb, system: ubuntu-latest, container: "debian:12", made: target/debian/*.deb }
          - { script: windows, system: ubuntu-latest, container: "debian:12", made: target/packages/*.zip }
          - { script: macos, system: macos-latest, made: target/packages/*.zip }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: scripts/${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.script }}
          path: ${{ matrix.made }}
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
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: packages
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
