# The JavaScript package (dist/) and the viewer (site/).
BUILD_DIR ?= ../build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BIN := node_modules/.bin
INSTALLED := node_modules/.package-lock.json
FORMATTED := src viewer tests *.js

.PHONY: site package wasm view test lint format clean

site: package
	$(BIN)/vite build --logLevel warn

package: wasm $(INSTALLED)
	$(BIN)/tsc -p src
	cp build/seedpath.wasm dist/
	cp ../LICENSE .

wasm:
	cmake -S bridge -B build --toolchain $(abspath ../cmake/wasm-toolchain.cmake) --log-level=WARNING
	cmake --build build --parallel $(JOBS) -- --no-print-directory --silent

view: site
	$(BIN)/vite preview

test: site
	BUILD_DIR=$(abspath $(BUILD_DIR)) node --test --test-concurrency=1 tests/*.test.js

lint: $(INSTALLED)
	$(BIN)/tsc -p src --noEmit
	$(BIN)/tsc -p viewer
	$(BIN)/eslint --max-warnings 0 .
	$(BIN)/prettier --check --log-level warn $(FORMATTED)

format: $(INSTALLED)
	$(BIN)/prettier --write --log-level warn $(FORMATTED)

clean:
	rm -rf build dist site LICENSE

$(INSTALLED): package-lock.json
	npm ci --no-audit --no-fund
