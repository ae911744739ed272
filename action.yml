name: loaddefs-gen
description: Lint a package's autoloads, and check that its autoloads file is up to date

inputs:
  sources:
    description: The directories or files of Emacs Lisp, one on each line
    default: .
  output:
    description: The committed autoloads file. Without it, the sources are only linted

runs:
  using: composite
  steps:
    - name: Install loaddefs-gen
      shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
        REPOSITORY: ${{ github.action_repository }}
        REVISION: ${{ github.action_ref }}
      # Only a release has archives. Any other revision is built, so that a pinned commit is what runs.
      run: |
        root=$RUNNER_TEMP/loaddefs-gen
        mkdir -p "$root/bin"
        if [[ $REVISION == v[0-9]*.*.* ]]; then
          case $RUNNER_OS-$RUNNER_ARCH in
            Linux-X64) target=x86_64-unknown-linux-gnu ;;
            Linux-ARM64) target=aarch64-unknown-linux-gnu ;;
            macOS-X64) target=x86_64-apple-darwin ;;
            macOS-ARM64) target=aarch64-apple-darwin ;;
            Windows-*) target=x86_64-pc-windows-msvc ;;
            *) echo "::error::no archive is built for $RUNNER_OS on $RUNNER_ARCH"; exit 1 ;;
          esac
          cd "$root/bin"
          gh release download "$REVISION" --repo "$REPOSITORY" \
            --pattern "loaddefs-gen-$target.tar.gz" --output - | tar -xzf - --strip-components 1
        else
          needed=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml")
          present=$(rustc --version | cut -d' ' -f2) || present=0
          # Rust is at version 1, so the second numbers decide.
          if (( $(cut -d. -f2 <<< "$present") < $(cut -d. -f2 <<< "$needed") )); then
            rustup toolchain install "$needed" --profile minimal --no-self-update
            export RUSTUP_TOOLCHAIN=$needed
          fi
          cargo install --locked --force --path "$GITHUB_ACTION_PATH" --root "$root"
        fi
        echo "$root/bin" >> "$GITHUB_PATH"

    - name: Lint and check
      shell: bash
      env:
        SOURCES: ${{ inputs.sources }}
        OUTPUT: ${{ inputs.output }}
      run: |
        list=$RUNNER_TEMP/loaddefs-gen/sources
        printf '%s\n' "$SOURCES" > "$list"
        status=0
        loaddefs-gen lint --format github -- "@$list" || status=$?
        if [ -n "$OUTPUT" ]; then
          loaddefs-gen --check --format github -- "@$list" "$OUTPUT" || status=$?
        fi
        exit "$status"
