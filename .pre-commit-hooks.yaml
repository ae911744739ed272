- id: loaddefs-gen
  name: regenerate autoloads
  description: Writes the autoloads file. Give SOURCE... and OUT.el in `args`.
  entry: loaddefs-gen
  language: rust
  pass_filenames: false
  always_run: true # A deleted source changes the output too.
- id: loaddefs-gen-lint
  name: lint autoloads
  description: Reports autoloads that would fail in a user's Emacs.
  entry: loaddefs-gen lint
  args: [.]
  language: rust
  pass_filenames: false
  always_run: true # A deleted source may leave a name that nothing defines.
