project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "!tests/"]

format:
  html:
    theme: cosmo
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
      - section: The package
        contents: "/[0-9]*.ipynb"
      - section: The papers
        contents: papers/*.ipynb
      - section: Benchmarks
        contents: benchmarks/*.ipynb
