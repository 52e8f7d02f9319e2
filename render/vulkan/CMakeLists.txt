find_package(Vulkan REQUIRED COMPONENTS glslc)

vitrine_library(vulkan PUBLIC vitrine_render Vulkan::Vulkan PRIVATE Threads::Threads)

# Each shader becomes a list of words that pipelines.cpp includes.
file(GLOB shared_glsl CONFIGURE_DEPENDS shaders/*.glsl shaders/*.h)
foreach(shader mesh.vert lit.frag unlit.frag text.frag baked.frag)
  set(words ${CMAKE_CURRENT_BINARY_DIR}/${shader}.inc)
  add_custom_command(
    OUTPUT ${words}
    COMMAND Vulkan::glslc --target-env=vulkan1.2 -O -Werror -mfmt=num -o ${words}
            ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader}
    DEPENDS shaders/${shader} ${shared_glsl})
  target_sources(vitrine_vulkan PRIVATE ${words})
endforeach()
target_include_directories(vitrine_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
