PYTHON ?= python3
PORT ?= 9092
BIN := .venv/bin

.PHONY: install demo test lint kafka lock schemas

install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) infra/install.py
	touch $@

demo: install
	$(BIN)/fieldlore demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

kafka:
	$(PYTHON) infra/broker.py .kafka $(PORT)

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.lock

schemas: install
	$(BIN)/fieldlore schemas docs/schemas
