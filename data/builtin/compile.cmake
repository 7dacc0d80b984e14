# The program that turns the CSVs here into catalog_1.c. That file is committed, so that the library
# builds without it; tests/cli/catalog.bats compiles it again and compares.
add_executable(compile-catalog ${PROJECT_SOURCE_DIR}/tools/compile_catalog.c)
seedpath_configure_hosted(compile-catalog)
target_link_libraries(compile-catalog PRIVATE seedpath-formats)
set_target_properties(compile-catalog PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_custom_target(builtin-catalog
  COMMAND compile-catalog ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/catalog_1.c
  COMMENT "Compiling the built-in catalog from its CSVs")
