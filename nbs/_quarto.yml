project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!tests/"]

filters: [readme_links.lua]

format:
  html:
    theme:
      light: cosmo
      dark: darkly
    css: styles.css
    toc: true
    code-overflow: wrap
    grid:
      body-width: 950px
    html-math-method: mathml

website:
  title: tsfs_nb
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Core
        contents: 1_core/*.ipynb
      - section: Data
        contents: 2_data/*.ipynb
      - section: Views and learners
        contents: 3_views/*.ipynb
      - section: Methods
        contents: 4_methods/*.ipynb
      - section: The recommended classifier
        contents: 5_auto/*.ipynb
      - section: Studies
        contents: 6_studies/*.ipynb
      - section: Command line and widgets
        contents: 7_apps/*.ipynb
      - section: The papers
        contents: papers/*.ipynb
      - section: Benchmarks
        contents: benchmarks/*.ipynb
      - section: Helpers for a clone
        contents: dev/*.ipynb
