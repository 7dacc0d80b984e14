cmake_minimum_required(VERSION 3.21)
project(seedpath VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Stable identity for procedural worlds")

# By default only the library is built, which needs nothing but a C compiler.
option(SEEDPATH_TOOLS "Build the command line and the examples" OFF)
option(SEEDPATH_TESTS "Build the tests (needs SEEDPATH_TOOLS)" OFF)
option(SEEDPATH_STORE "Build libseedpath-store, which needs SQLite (the tools do too)" OFF)
option(SEEDPATH_SHARED "Build shared libraries beside the static ones" ${PROJECT_IS_TOP_LEVEL})
option(SEEDPATH_BENCH "Build the benchmark" OFF)
option(SEEDPATH_FUZZ "Build the fuzzer too (needs SEEDPATH_TESTS, clang and a sanitizer)" OFF)
option(SEEDPATH_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(SEEDPATH_FUZZ)
  include(cmake/Fuzz.cmake)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Library.cmake)

if(SEEDPATH_TOOLS)
  add_subdirectory(cli)
  add_subdirectory(examples)
endif()
if(SEEDPATH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SEEDPATH_BENCH)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
