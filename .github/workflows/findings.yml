name: Findings

on:
  schedule:
    - cron: "0 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  further-studies:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        paper: [zhang_zheng_further, terabe_hashimoto_further, choosing_a_split]
    env:
      TSFS_REQUIRE_DATA: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: make findings PAPERS=${{ matrix.paper }}
