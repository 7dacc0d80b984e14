# Gives libFuzzer its view of the code, so that one sanitized tree serves the tests and the fuzzer.
if(NOT CMAKE_C_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "SEEDPATH_FUZZ needs clang")
endif()
add_compile_options(-fsanitize=fuzzer-no-link
  "-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/engine/unwatched.txt")
