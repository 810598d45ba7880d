# Every target runs through uv and the lock file. If uv is missing, it is installed into .tools/.
PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
RUN = $(UV) run --locked
NOTEBOOKS = $(wildcard nbs/*.ipynb nbs/tutorials/*.ipynb)

.PHONY: demo test export lint lab outputs readme

demo: | $(UV)  ## Label Votes from 20 labels
	@mkdir -p demo
	$(RUN) tsfs label nbs/data/votes_20_labels.csv --target party --output demo/votes.csv --overwrite

# One thread each, since nbdev_test already runs a notebook on every core.
test: | $(UV)  ## Run every notebook
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(RUN) nbdev_test --do_print

export: | $(UV)  ## Write tsfs_nb/ from the notebooks
	$(RUN) nbdev_export

lint: | $(UV)  ## Check style, types and the order of imports between modules
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) ruff check --isolated --select F tsfs_nb
	$(RUN) mypy
	$(RUN) lint-imports

lab: | $(UV)  ## Open the notebooks
	$(RUN) --group lab jupyter lab nbs

outputs: export  ## Run NOTEBOOKS and save their outputs
	$(RUN) --group lab jupyter execute --inplace --timeout=-1 $(NOTEBOOKS)
	$(RUN) nbdev_clean

readme: | $(UV)  ## Write README.md from nbs/index.ipynb; needs Quarto
	@command -v quarto >/dev/null || { echo "Install Quarto first, for instance from conda-forge." >&2; exit 1; }
	$(RUN) nbdev_readme
	sed -i.bak -E "s#\]\(([a-z0-9_/]+\.ipynb)#](nbs/\1#g" README.md && rm README.md.bak

.tools/bin/uv:
	{ $(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv; } \
	  || { rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv; } \
	  || { echo "Could not install uv: $(PYTHON) needs venv or pip, and a network." >&2; exit 1; }
