- id: ir-fmt
  name: ir-fmt
  description: Format MLIR files.
  entry: ir-fmt --write
  language: python
  files: \.mlir$
  require_serial: true

- id: ir-fmt-check
  name: ir-fmt --diff
  description: Show how MLIR files would be formatted, without changing them.
  entry: ir-fmt --diff
  language: python
  files: \.mlir$
  require_serial: true

- id: ir-roundtrip
  name: ir-roundtrip
  description: Check that MLIR files survive printing and parsing.
  entry: ir-roundtrip
  language: python
  files: \.mlir$
  require_serial: true

- id: mlir-text-lint
  name: mlir-text lint
  description: Find undefined names, and FileCheck lines that never run.
  entry: mlir-text lint
  language: python
  files: \.mlir$
  require_serial: true
