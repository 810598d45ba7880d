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
      - section: The papers
        contents:
          - papers/why_it_works.ipynb
          - papers/zhang_zheng.ipynb
          - papers/terabe_hashimoto.ipynb
          - papers/choosing_a_split.ipynb
          - text: Explore them with the mouse
            href: 11_apps/03_widgets.ipynb
          - papers/zhang_zheng_further.ipynb
          - papers/terabe_hashimoto_further.ipynb
      - section: Making views
        contents: 02_views/*.ipynb
      - section: Co-training
        contents: 03_cotraining/*.ipynb
      - section: Studies
        contents: 04_studies/*.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Models
        contents: 07_models/*.ipynb
      - section: Guarantees
        contents: 08_guarantees/*.ipynb
      - section: Commands and widgets
        contents: 11_apps/*.ipynb
      - section: Benchmarks
        contents: benchmarks/*.ipynb
      - section: Inside
        contents:
          - section: Core
            contents: 01_core/*.ipynb
          - section: Features
            contents: 05_features/*.ipynb
          - section: The engine
            contents: 06_engine/*.ipynb
          - section: Files
            contents: 09_files/*.ipynb
          - section: The work on a file
            contents: 10_workflow/*.ipynb
          - section: Helpers for a clone
            contents: dev/*.ipynb
