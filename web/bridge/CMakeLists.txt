# seedpath.wasm: the library and the bridge. Configure with cmake/wasm-toolchain.cmake.
cmake_minimum_required(VERSION 3.21)
project(seedpath-wasm LANGUAGES C)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${root}/cmake/Targets.cmake)

# The level is kept off the link line, where it would make clang run any wasm-opt on the PATH.
add_compile_options(-O2)
# clang 14 can move a v128.load32_splat past a store to the same address. Its automatic vectors
# reach that fault on a stream's state, and give rocks other voxels. A later -O turns them on again.
add_compile_options(-fno-slp-vectorize -fno-vectorize -DSP_VECTORIZERS_OFF)
add_subdirectory(${root} library EXCLUDE_FROM_ALL)

# Objects and not an archive, since the host's archiver cannot index WebAssembly.
get_target_property(library_sources seedpath SOURCES)
file(GLOB bridge_sources CONFIGURE_DEPENDS *.c)
add_executable(bridge ${bridge_sources} ${library_sources})
seedpath_configure(bridge)
target_include_directories(bridge PRIVATE ${root}/include)
set_source_files_properties(${library_sources} PROPERTIES INCLUDE_DIRECTORIES ${root}/src)
set_target_properties(bridge PROPERTIES OUTPUT_NAME seedpath SUFFIX .wasm)

# With the stack first, an overflow traps instead of overwriting data.
target_link_options(bridge PRIVATE -mexec-model=reactor
  LINKER:--stack-first,-z,stack-size=1048576,--strip-all,--export=malloc,--export=free)
