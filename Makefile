PYTHON ?= python3
PORT ?= 9092
SEED ?= 1
BIN := .venv/bin

.PHONY: install demo test test-quick lint kafka chaos data bench bench-accuracy bench-growth lock schemas

install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) infra/install.py
	touch $@

demo: install
	$(BIN)/fieldlore demo --tables

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

test-quick: install
	$(BIN)/pytest --numprocesses 2 -q -m "not slow" tests/values tests/evaluating/test_scoring.py \
		tests/extraction/test_rules.py tests/extraction/test_doubts.py tests/extraction/test_encoder.py \
		tests/reading/test_layout.py tests/reading/test_pdf_visibility.py tests/reading/test_spreadsheets.py \
		tests/tables/test_structure.py tests/ledgers/test_corrections.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

kafka:
	$(PYTHON) infra/broker.py .kafka $(PORT)

chaos: install
	$(BIN)/python -m bench.chaos --seed $(SEED) $(FLAGS)

data: install
	@test -d "$(DATA)" || { echo "Give the data folder: make $(MAKECMDGOALS) DATA=FOLDER. See docs/benchmarks.md." >&2; exit 2; }

bench: data
	$(BIN)/python -m bench.speed "$(DATA)" text layouts ocr start memory
	$(BIN)/python -m bench.streaming "$(DATA)" throughput latency

bench-accuracy: data
	$(BIN)/python -m bench.accuracy "$(DATA)"
	$(BIN)/python -m bench.touchless stream blind two unseen --set "$(DATA)/ad-buy" --drop advertiser \
		--plot docs/touchless.png
	$(BIN)/python -m bench.touchless text --senders 10 --each 4 --first-sender 300
	$(BIN)/python -m bench.touchless scan --first-sender 60
	$(BIN)/python -m bench.accuracy "$(DATA)" invoices:15 --field lines
	$(BIN)/python -m bench.invoices "$(DATA)"
	$(BIN)/python -m bench.splitting "$(DATA)"
	$(BIN)/python -m bench.questions sealed
	$(BIN)/python -m bench.drafts "$(DATA)" --draws 3
	$(BIN)/python -m bench.tables.peers "$(DATA)"
	$(BIN)/python -m bench.tables.peers --printed
	$(BIN)/python -m bench.tables.drawn 2000 300
	$(BIN)/python -m bench.tables.printed 1000 60
	$(BIN)/python -m bench.tables.printed 3000 100 --compound

bench-growth: data
	$(BIN)/python -m bench.remembering
	$(BIN)/python -m bench.speed "$(DATA)" scans growth
	$(BIN)/python -m bench.scale
	$(BIN)/python -m bench.reading
	$(BIN)/python -m bench.tables.scale
	$(BIN)/python -m bench.cases
	$(BIN)/python -m bench.streaming "$(DATA)" soak
	$(BIN)/python -m bench.workbench "$(DATA)"

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.lock

schemas: install
	$(BIN)/fieldlore schemas docs/schemas
