# Builds a binary for each platform. For a tag, it attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With the C runtime linked in, it needs no redistributable.
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            suffix: .exe
            flags: -C target-feature=+crt-static
            link: -C link-arg=-MANIFEST:EMBED -C link-arg=-MANIFESTINPUT:assets/windows.manifest
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # In an older system than the runner's, so that it runs on an older glibc.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      BINARY: target/${{ matrix.target }}/release/duelyard${{ matrix.suffix }}
      NAME: duelyard-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
      - run: cargo +1.95 rustc --release --locked --bin duelyard --target ${{ matrix.target }} -- ${{ matrix.link }}
      - name: Check that it plays every sample replay as Linux did
        run: for replay in tests/samples/replay-*.json; do "$BINARY" replay "$replay" >/dev/null; done
      - name: Pack it with its manual
        run: |
          mkdir "$NAME" dist
          cp -r "$BINARY" README.md CHANGELOG.md LICENSE docs examples "$NAME"
          mkdir "$NAME/data" && cp data/README.md "$NAME/data"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
