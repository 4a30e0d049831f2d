site_name: rectalk
strict: true
# The pages then also open from disk, with no server.
use_directory_urls: false
hooks: [docs/hooks.py]
theme:
  name: readthedocs
  highlightjs: false
plugins: [search]
markdown_extensions:
  - toc: {permalink: true}
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
not_in_nav: /examples/
nav:
  - Home: README.md
  - Walk-through: docs/walkthrough.md
  - docs/catalogues.md
  - docs/dialogues.md
  - docs/writing.md
  - docs/languages.md
  - docs/models.md
  - docs/runs.md
  - docs/evaluation.md
  - docs/study.md
  - docs/export.md
  - docs/simulate.md
  - docs/assistant.md
  - docs/logs.md
  - docs/real-users.md
  - docs/training.md
  - docs/settings.md
  - The API and the code: docs/architecture.md
  - benchmarks/README.md
  - CONTRIBUTING.md
