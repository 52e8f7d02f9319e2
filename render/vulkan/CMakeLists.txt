find_package(Vulkan REQUIRED COMPONENTS glslc)

vitrine_library(vulkan PUBLIC vitrine_render Vulkan::Vulkan PRIVATE Threads::Threads)

# Each shader becomes a list of words that pipelines.cpp includes.
file(GLOB shared_glsl CONFIGURE_DEPENDS shaders/*.glsl shaders/*.h)
foreach(shader mesh.vert lit.frag unlit.frag text.frag baked.frag)
  foreach(driver USUAL LAVAPIPE)
    string(TOLOWER ${shader}.${driver}.inc name)
    set(words ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(
      OUTPUT ${words}
      COMMAND Vulkan::glslc --target-env=vulkan1.2 -O -Werror -DFOR_${driver} -mfmt=num
              -o ${words} ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader}
      DEPENDS shaders/${shader} ${shared_glsl})
    target_sources(vitrine_vulkan PRIVATE ${words})
  endforeach()
endforeach()
target_include_directories(vitrine_vulkan PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
