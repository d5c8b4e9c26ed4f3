PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 3 --dist loadfile
# pytest obeys only its last -m, so a further marker expression comes in MARKS, not in ARGS.
AND_MARKS = $(if $(MARKS), and ($(MARKS)))

.PHONY: install run test test-slow bench lint format pins schema

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ohhell needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	$(BIN)/python -c 'from games.bots import warm_up; print("Compiling the bots, once..."); warm_up()'
	touch $@

run: install
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: install
	$(PYTEST) -m "not slow$(AND_MARKS)" $(ARGS)

test-slow: install
	$(PYTEST) -m "slow$(AND_MARKS)" $(ARGS)

bench: install
	for name in moves load idle scale leagues; do $(BIN)/python -m tests.bench.$$name || exit; done

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

format: install
	$(BIN)/ruff check --fix --exit-zero --quiet .
	$(BIN)/ruff format .

schema: install
	$(BIN)/python manage.py spectacular --validate --fail-on-warn --settings tests.settings \
		--file docs/openapi.yaml

pins: install
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev \
		--custom-compile-command "make pins" --output-file requirements.txt pyproject.toml
