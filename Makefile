# Every target runs through uv and the lock file. If uv is missing, it is installed into .tools/.
PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
RUN = $(UV) run --locked
NOTEBOOKS = $(filter-out nbs/papers/% nbs/benchmarks/% nbs/tests/%,$(wildcard nbs/*.ipynb nbs/*/*.ipynb))
# Saved widget state is large, and nbdev cannot build the site from it.
EXECUTE = jupyter nbconvert --to notebook --execute --inplace --ExecutePreprocessor.store_widget_state=False

.PHONY: demo test findings browser export lint lint-js lab outputs reproduce bench setfit pretrained readme docs quarto

demo: | $(UV)  ## Label Votes from 20 labels
	@mkdir -p demo
	$(RUN) tsfs label nbs/data/votes_20_labels.csv --target party --output demo/votes.csv --overwrite

# One thread each, since nbdev_test already runs a notebook on every core.
test: WHICH = $(if $(ALL),--flags long,--skip_folder_re '^[_.]|^benchmarks')
test: | $(UV)  ## Run the notebooks; with ALL=1, also their long cells and the benchmarks at a small size
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(RUN) nbdev_test --do_print $(WHICH)

findings: PAPERS = zhang_zheng terabe_hashimoto
findings: | $(UV)  ## Check the findings of the PAPERS' notebooks at full size, and save nothing
	for name in $(PAPERS); do $(RUN) nbdev_test --path nbs/papers/$$name.ipynb --flags 'slow long' --n_workers 0 --do_print || exit 1; done

browser: | $(UV)  ## Drive the widgets in JupyterLab and Notebook 7; needs Chromium
	$(RUN) --group browser nbdev_test --path nbs/tests/browser.ipynb --flags slow --do_print

export: | $(UV)  ## Write tsfs_nb/ from the notebooks
	$(RUN) nbdev_export

lint: | $(UV)  ## Check style, types and the order of imports between modules
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) ruff check --isolated --select F tsfs_nb
	$(RUN) mypy
	$(RUN) lint-imports

lint-js:  ## Check the assistant's script and style; needs Node
	npx --yes @biomejs/biome@2.2.4 check --indent-style=space --line-width=110 tsfs_nb/widgets/static

lab: | $(UV)  ## Open the notebooks
	$(RUN) --group lab jupyter lab nbs

outputs: export  ## Run NOTEBOOKS and save their outputs
	$(RUN) --group lab $(EXECUTE) $(NOTEBOOKS)
	$(RUN) --group lab jupyter nbconvert --coalesce-streams $(NOTEBOOKS)  # keeps a progress bar's last line
	$(RUN) nbdev_clean

reproduce: NOTEBOOKS = $(wildcard nbs/papers/*.ipynb)
reproduce: outputs  ## Run the papers' experiments at full size

bench: NOTEBOOKS = $(filter-out %/setfit.ipynb %/hints.ipynb %/encoders.ipynb,$(wildcard nbs/benchmarks/*.ipynb))
bench: export  ## Run the benchmarks at full size; keep the machine otherwise idle
	$(RUN) --group lab --group peers $(EXECUTE) $(NOTEBOOKS)
	$(RUN) nbdev_clean

# PyTorch is large, so these two get environments of their own, outside the lock file.
setfit: export  ## Run the benchmark against SetFit
	$(PYTHON) -m venv .tools/setfit
	.tools/setfit/bin/pip install --quiet torch==2.13.0 setfit nbconvert ipykernel --editable ".[text]"
	PATH="$(CURDIR)/.tools/setfit/bin:$$PATH" $(EXECUTE) nbs/benchmarks/setfit.ipynb
	$(RUN) nbdev_clean

pretrained: export  ## Run the benchmarks of hints and of other encoders
	$(PYTHON) -m venv .tools/pretrained
	.tools/pretrained/bin/pip install --quiet torch==2.13.0 sentence-transformers snorkel cleanlab nbconvert ipykernel --editable ".[text]"
	PATH="$(CURDIR)/.tools/pretrained/bin:$$PATH" $(EXECUTE) nbs/benchmarks/hints.ipynb nbs/benchmarks/encoders.ipynb
	$(RUN) nbdev_clean

readme: quarto | $(UV)  ## Write README.md from nbs/index.ipynb
	$(RUN) nbdev_readme

docs: readme  ## Build the site into _docs/, and check its links
	$(RUN) nbdev_docs
	$(RUN) python .ci/check_links.py _docs

quarto:
	@command -v quarto >/dev/null || { echo "Install Quarto first, for instance from conda-forge." >&2; exit 1; }

.tools/bin/uv:
	{ $(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv; } \
	  || { rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv; } \
	  || { echo "Could not install uv: $(PYTHON) needs venv or pip, and a network." >&2; exit 1; }
