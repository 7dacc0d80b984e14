# find_package(seedpath) gives seedpath::seedpath (static) and seedpath::shared.
# With COMPONENTS store, it also gives seedpath::store and seedpath::store-shared.
include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/seedpath-targets.cmake)

foreach(component IN LISTS seedpath_FIND_COMPONENTS)
  if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/seedpath-${component}-targets.cmake)
    find_dependency(SQLite3)
    include(${CMAKE_CURRENT_LIST_DIR}/seedpath-${component}-targets.cmake)
    set(seedpath_${component}_FOUND TRUE)
  elseif(seedpath_FIND_REQUIRED_${component})
    set(seedpath_FOUND FALSE)
    set(seedpath_NOT_FOUND_MESSAGE "This installation has no component '${component}'.")
  endif()
endforeach()
