# libseedpath, and libseedpath-store on top of it.

seedpath_sources(SEEDPATH_KIT_SOURCES
  src/core src/sphere src/identity src/record src/codes src/world src/scene)
seedpath_sources(SEEDPATH_UNIVERSE_SOURCES src/voxel src/universe src/harness data)

# The kit is compiled apart so that a test can link it alone, which proves that it needs no star.
add_library(seedpath-kit OBJECT ${SEEDPATH_KIT_SOURCES})
add_library(seedpath ${SEEDPATH_UNIVERSE_SOURCES} $<TARGET_OBJECTS:seedpath-kit>)
add_library(seedpath::seedpath ALIAS seedpath)

foreach(target seedpath-kit seedpath)
  seedpath_configure(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(UNIX)
    target_link_libraries(${target} PUBLIC m)
  endif()
endforeach()

seedpath_sources(SEEDPATH_STORE_SOURCES src/store)
if(SEEDPATH_STORE AND SEEDPATH_STORE_SOURCES)
  find_package(SQLite3 REQUIRED)
  add_library(seedpath-store ${SEEDPATH_STORE_SOURCES})
  add_library(seedpath::store ALIAS seedpath-store)
  seedpath_configure_hosted(seedpath-store)
  target_link_libraries(seedpath-store PUBLIC seedpath PRIVATE SQLite::SQLite3)
endif()
