PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv-lowest
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup demo test test-lowest lint docs pins

setup: .venv/installed

demo: setup
	$(BIN)/rectalk generate num_dialogues=3

# One thread a worker, or they fight for the cores. A file stays with one worker, which loads its models once.
# By default the files with the fewest tests go last, and those are slow: one worker would end alone.
test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

# The main job, with the embedded model, on exactly the lowest version of each dependency that pyproject.toml allows.
test-lowest:
	$(PYTHON) -m venv $(LOWEST)
	sed -n '/^dependencies = /,/^]/s/^ *"\([^>]*\)>=\([^",]*\).*/\1==\2/p' pyproject.toml > $(LOWEST)/floors.txt
	$(LOWEST)/bin/pip install --quiet --no-compile --requirement $(LOWEST)/floors.txt --editable .
	rm -rf $(LOWEST)/work && mkdir $(LOWEST)/work
	cd $(LOWEST)/work && ../bin/rectalk generate num_dialogues=1 index.upfront_items=0 run_dir=run
	grep -q '"schema":' $(LOWEST)/work/run/dialogues.jsonl
	cd $(LOWEST)/work && ../bin/rectalk export run_dir=run && ../bin/rectalk evaluate run_dir=run judged=0

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy

docs: setup
	$(BIN)/mkdocs build --strict

# Records what .venv holds. "+cpu" goes, because that build of torch is not on PyPI.
pins:
	echo "# The versions that the tests run against. 'make pins' writes this file." > requirements-dev.txt
	$(BIN)/pip freeze --all --exclude pip --exclude-editable | sed 's/+cpu$$//' >> requirements-dev.txt

# pip would compile on one core, and also the thousands of modules that are never imported.
# Some packages ship files for a newer Python, so a failure to compile means nothing.
.venv/installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --requirement requirements-dev.txt --editable '.[dev,ray,train]'
	$(BIN)/python -m compileall -qq -j0 -x '/(tests?|transformers/models|rllib)/' .venv/lib || true
	touch $@
