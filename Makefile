# Short names for the CMake build. Each installs the Debian or Ubuntu packages that it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
NEED := tools/need-packages.sh
# CMAKE_OPTIONS is passed on, as in: make CMAKE_OPTIONS=-DSEEDPATH_WERROR=ON
CONFIGURE = cmake --log-level=WARNING -G Ninja $(CMAKE_OPTIONS) --preset

.PHONY: all library demo test sanitize lint format clean

all: ## Build build/seedpath, the libraries and the examples
	@$(NEED) @build
	@$(CONFIGURE) default >/dev/null
	@cmake --build build -j $(JOBS) --target seedpath-cli examples

library: ## Build only libseedpath, with nothing but a C compiler and CMake
	cmake --preset library
	cmake --build build-library -j $(JOBS)

demo: all ## Walk from Sol down to one object
	@tools/demo.sh

test: ## Build and run the tests
	@$(NEED) @build @test
	@$(CONFIGURE) default -DSEEDPATH_TESTS=ON >/dev/null
	@cmake --build build -j $(JOBS)
	ctest --test-dir build -j $(JOBS) --output-on-failure --no-tests=error

sanitize: ## The tests again, under ASan and UBSan
	@$(NEED) @build @test clang
	@$(NEED) @sanitizers
	@$(CONFIGURE) sanitize >/dev/null
	@cmake --build build-sanitize -j $(JOBS)
	ctest --test-dir build-sanitize -j $(JOBS) --output-on-failure --no-tests=error

lint: ## clang-format, clang-tidy, shellcheck and luacheck
	@$(NEED) @build @test @lint
	@$(CONFIGURE) default -DSEEDPATH_TESTS=ON >/dev/null
	tools/lint.sh

format: ## Apply clang-format
	tools/lint.sh --fix

clean: ## Remove every build folder
	rm -rf build build-*
