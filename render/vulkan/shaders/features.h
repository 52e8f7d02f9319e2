// What a pipeline's shaders are specialised for, one bit each. Read as both C++ and GLSL.
const uint has_normals = 1U << 0;
const uint has_tangents = 1U << 1;
const uint has_uvs = 1U << 2;
const uint has_second_uvs = 1U << 3;
const uint has_colors = 1U << 4;
const uint has_base_color_map = 1U << 5;
const uint has_metallic_roughness_map = 1U << 6;
const uint has_normal_map = 1U << 7;
const uint has_occlusion_map = 1U << 8;
const uint has_emissive_map = 1U << 9;
const uint has_light_map = 1U << 10;
const uint has_relief_map = 1U << 11;
const uint has_uv_choices = 1U << 12;
const uint has_back_color = 1U << 13;
const uint has_coordinate_lines = 1U << 14;
const uint has_sheen = 1U << 15;
const uint is_masked = 1U << 16;
const uint is_blended = 1U << 17;
const uint uses_alpha = 1U << 18;
const uint is_decal = 1U << 19;
const uint is_text = 1U << 20;
const uint is_distant = 1U << 21;
const uint is_overlay = 1U << 22;
const uint is_multisampled = 1U << 23;
const uint is_points = 1U << 24;
const uint is_in_floor = 1U << 25;
const uint has_self_shadow = 1U << 26;
const uint has_successors = 1U << 27;
const uint is_hidden_area = 1U << 28;
const uint is_cut = 1U << 29;
const uint is_raked = 1U << 30;
const uint is_foremost = 1U << 31;

// The bits of a second word, which follow from the call and the target.
const uint encodes_srgb = 1U << 0;  // the target stores what the shader writes as it is
const uint is_matte = 1U << 1;      // no metal, and so rough that it reflects only a faint blur
const uint is_lit = 1U << 2;
const uint is_unlit = 1U << 3;
// With several samples, lavapipe shades hidden pixels anyway, and both halves of each block of 4x4
// that a triangle touches. It skips an empty half only if it must test depth after the shader.
const uint tests_depth_late = 1U << 4;
