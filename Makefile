PYTHON ?= python3
STACK ?= firstread
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test test-all lint bench deploy

demo: .venv/product
	@rm -rf .demo
	@$(BIN)/firstread --home .demo review examples/vendor-saas.md --party "Harborlight Analytics Ltd"
	@echo
	@if [ -t 0 ] && [ -t 1 ]; then $(BIN)/firstread --home .demo serve; \
	else echo "To open that link, run: $(BIN)/firstread --home .demo serve"; fi

test: .venv/test
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal -m "not heavy" --ignore-glob "tests/web/test_browser*.py"

# All tests. Needs Chromium, LibreOffice and Tesseract; installs PyTorch, SAM and the emulator itself.
test-all: .venv/test .venv/browser .venv/train
	$(PYTHON) -m infra.tools
	$(BIN)/pytest -q $(ARGS)

lint: .venv/lint .venv/train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(PYTHON) -m infra.tools sam
	.tools/sam/bin/cfn-lint template.yaml

# See benchmarks/README.md. For example: make bench ONLY=accuracy CORPUS=… VERDICTS=…
bench: .venv/test
	$(BIN)/python -m benchmarks $(ONLY) $(if $(CORPUS),--corpus "$(CORPUS)") $(if $(VERDICTS),--verdicts "$(VERDICTS)")

deploy:
	$(PYTHON) -m infra.deploy --stack $(STACK) $(PARAMETERS)

.venv/product: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Firstread needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(PIP) "pip>=25.1"
	$(PIP) --constraint constraints.txt --editable .
	@touch $@

.venv/test .venv/lint .venv/browser: .venv/%: .venv/product
	$(PIP) --constraint constraints.txt --editable ".[ocr,openai]" --group $*
	@touch $@

.venv/train: .venv/product
	$(PIP) --constraint constraints.txt --editable ".[train]"
	@touch $@
