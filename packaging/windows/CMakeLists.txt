# What makes vitrine.exe a Windows program. scripts/cross/package.sh gathers the rest around it.
enable_language(RC)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/vitrine.svg)
foreach(size 16 20 24 32 40 48 64 256)
  add_custom_command(OUTPUT ${size}.png DEPENDS ${drawing} VERBATIM
                     COMMAND rsvg-convert --width ${size} --output ${size}.png ${drawing})
  list(APPEND pictures ${size}.png)
endforeach()
list(TRANSFORM pictures REPLACE "^256" "--raw=256" OUTPUT_VARIABLE arguments)
add_custom_command(OUTPUT vitrine.ico DEPENDS ${pictures} VERBATIM
                   COMMAND icotool --create --output vitrine.ico ${arguments})

configure_file(vitrine.rc.in vitrine.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/vitrine.rc)
set_source_files_properties(${resources} PROPERTIES
                            OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/vitrine.ico)
add_library(vitrine_resources OBJECT ${resources})
target_link_libraries(vitrine PRIVATE $<TARGET_OBJECTS:vitrine_resources>)
# SDL loads XInput and unloads it, but Wine's goes on running a thread. This keeps it loaded.
target_link_libraries(vitrine PRIVATE xinput1_4)
target_link_options(vitrine PRIVATE LINKER:-u,XInputGetState)
set_target_properties(vitrine PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(vitrine vitrine_terminal)
