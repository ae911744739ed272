# A tag such as v1.2.3 makes a release. Started by hand, this builds everything and publishes nothing.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # These are the same on every system, and a program built for another processor cannot print them.
  manual:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - name: Write the manual page and the completions
        run: |
          mkdir -p generated/man generated/completions
          print() { cargo run --quiet --locked -- "$@"; }
          print man > generated/man/loaddefs-gen.1
          print completions bash > generated/completions/loaddefs-gen.bash
          print completions fish > generated/completions/loaddefs-gen.fish
          print completions zsh > generated/completions/_loaddefs-gen
          print completions powershell > generated/completions/_loaddefs-gen.ps1
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-about
      - name: Write the licence notices
        run: tests/scripts/write-notices && tests/scripts/check-notices && cp -r notices generated
      - name: Compare the tag with the version
        if: github.event_name == 'push'
        run: test "$(cargo run --quiet -- --version)" = "loaddefs-gen ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: generated
          path: generated

  build:
    needs: manual
    strategy:
      matrix:
        include:
          # Zig links against an old glibc, so that the program runs on old systems too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, glibc: ".2.17" }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-gnu, glibc: ".2.17" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_PROFILE_RELEASE_STRIP: symbols
      # Otherwise the program needs Visual C++'s runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - run: pip install maturin ${{ matrix.glibc && 'cargo-zigbuild' || '' }}
      - uses: actions/download-artifact@v8
        with:
          name: generated
          path: generated
      - run: cp generated/notices/* notices
      # Cargo.toml's binstall table and action.yml rely on this name and layout.
      - name: Build the archive
        uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: loaddefs-gen
          target: ${{ matrix.target }}${{ matrix.glibc }}
          build-tool: ${{ matrix.glibc && 'cargo-zigbuild' || 'cargo' }}
          locked: true
          archive: $bin-$target
          leading-dir: true
          include: generated/man generated/completions lisp docs README.md CHANGELOG.md LICENSE notices
          tar: all
          checksum: sha256
          # The release is made in one step, once every build has succeeded.
          dry-run: true
          dry-run-intended: true
      - name: Build the wheel
        run: >-
          maturin build --release --out . --target ${{ matrix.target }}
          ${{ matrix.glibc && '--zig --compatibility manylinux2014' || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: build-${{ matrix.target }}
          path: |
            loaddefs-gen-${{ matrix.target }}.*
            *.whl

  release:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: build-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  # The registries need accounts, so each is off until the repository's variable turns it on.
  pypi:
    if: vars.PUBLISH_WHEELS == 'true'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: build-*
          merge-multiple: true
      - run: mkdir dist && mv ./*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  crate:
    if: vars.PUBLISH_CRATE == 'true'
    needs: release
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - name: Tell cargo binstall where the releases are
        run: sed -i "/^\[package\]$/a repository = \"$GITHUB_SERVER_URL/$GITHUB_REPOSITORY\"" Cargo.toml
      - run: cargo publish --locked --allow-dirty
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
