PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
WORKERS := 3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder
# pytest obeys only its last -m, so a further marker expression comes in MARKS, not in ARGS.
AND_MARKS = $(if $(MARKS), and ($(MARKS)))
PIP_INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile
FLOORS := .venv/floors
# Installing the project compiles them.
CATALOGUES := $(wildcard ohhell/locale/*/LC_MESSAGES/django.po)
# Nothing is compiled when it is installed, so Python must be free to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

define make_venv
@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ohhell needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
test -x $(BIN)/pip || $(PYTHON) -m venv .venv
endef
compile_bots = $(BIN)/python -c 'from games.bots import warm_up; print("Compiling the bots, once..."); warm_up()'

.PHONY: install run test test-slow test-floors bench lint format pins schema messages

install: .venv/installed

# Only what the server needs: as constraints, the pins install nothing by themselves.
.venv/runnable: requirements.txt pyproject.toml $(CATALOGUES)
	$(make_venv)
	$(PIP_INSTALL) --constraint requirements.txt --editable .
	$(compile_bots)
	touch $@

# The development tools too, in the same environment.
.venv/installed: requirements.txt pyproject.toml $(CATALOGUES)
	$(make_venv)
	$(PIP_INSTALL) --requirement requirements.txt --editable .
	$(compile_bots)
	touch .venv/runnable $@

run: .venv/runnable
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: install
	$(PYTEST) -m "not slow$(AND_MARKS)" $(ARGS)

test-slow: install
	$(PYTEST) -m "slow$(AND_MARKS)" $(ARGS)

test-floors: install
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(FLOORS)
	$(BIN)/uv pip install --quiet --python $(FLOORS) --resolution lowest-direct --requirement pyproject.toml
	$(BIN)/uv pip install --quiet --python $(FLOORS) --constraint requirements.txt \
		aiosmtpd httpx hypothesis jsonschema-rs playwright pytest pytest-django pytest-xdist time-machine
	NUMBA_CACHE_DIR=$(CURDIR)/$(FLOORS)/numba $(FLOORS)/bin/python -m tests.floors $(ARGS)

bench: install
	for part in peer "peer --workers 2" moves transfer load "load --workers 2" idle scale leagues tournaments; do \
		echo "== $$part"; $(BIN)/python -m tests.bench.$$part || exit; \
	done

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

messages: install
	$(BIN)/python manage.py makemessages $(if $(NEW),--locale $(NEW),--all) --settings tests.settings

pins: install
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev \
		--custom-compile-command "make pins" --output-file requirements.txt pyproject.toml
