# Each C file here is one example.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example-${name} ${source})
  seedpath_configure(example-${name})
  set_target_properties(example-${name} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(example-${name} PRIVATE seedpath::store seedpath::seedpath)
endforeach()
