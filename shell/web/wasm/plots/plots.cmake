# The program's own plots, less all that reads a file or a font. See page_fonts.hpp.
part(mathematics exhibits/maths/*.cpp exhibits/maths/*/*.cpp exhibits/maths/*/*/*.cpp)
part(plot_exhibit
  exhibits/base/*.cpp exhibits/surface/*.cpp exhibits/surface/*/*.cpp exhibits/widgets/*.cpp
  EXCLUDE "threaded_jobs|_keys|formula_values|lessons|plot_mesh|surface_(check|exports|kind|reader)")
part(plot_scene
  exhibits/layout/docking.cpp exhibits/layout/figure_fit.cpp exhibits/scene/exhibit.cpp
  exhibits/scene/framing.cpp exhibits/scene/root_bounds.cpp exhibits/scene/scene_tree.cpp
  exhibits/scene/state_bridge.cpp exhibits/scene/traversal.cpp exhibits/venue/figure_view.cpp
  render/box.cpp render/mesh.cpp render/shapes.cpp)
part(plot_text
  exhibits/handout/*html.cpp exhibits/language/prompts.cpp exhibits/text/card.cpp
  exhibits/text/latex/*.cpp exhibits/text/line_layout.cpp exhibits/text/markdown_spans.cpp
  exhibits/text/paragraph.cpp exhibits/text/passage.cpp
  EXCLUDE math_font)
foreach(name plot_exhibit plot_scene plot_text)
  target_compile_options(${name} PRIVATE -Os)
endforeach()

module(plots plot_exhibit plot_scene plot_text mathematics movement settings)
# Past this, a formula is refused before a phone ends the page.
target_link_options(plots PRIVATE -sMAXIMUM_MEMORY=1GB)

add_custom_command(TARGET plots POST_BUILD
  COMMAND cp /usr/share/texmf/fonts/opentype/public/tex-gyre-math/texgyreschola-math.otf math.otf
  COMMAND woff2_compress math.otf >/dev/null 2>&1)
