- id: hipshim-check
  name: hipshim check
  description: Fails when the generated shims have drifted.
  entry: hipshim check
  language: rust
  pass_filenames: false
  always_run: true
