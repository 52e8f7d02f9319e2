// What is the same for all the pixels of a draw, as CONSTANT(location, name, when needed, value).
// Lavapipe fetches a uniform anew for each pixel, which takes five times as long as a flat input.
// So for it the vertex shader reads these and passes them on.
CONSTANT(7, paint, true, accented_color())
CONSTANT(8, tint, true, draw.tint)
CONSTANT(9, highlight_and_clarity, TRAIT(is_lit | is_unlit),
         vec4(frame.accent.rgb * draw.highlight, material.transmission))
CONSTANT(10, back_and_lines, FEATURE(has_back_color | has_coordinate_lines),
         vec4(material.back_color, material.coordinate_lines))

CONSTANT(11, eye_and_walls, FEATURE(has_sheen),
         vec4(frame.eye[gl_ViewIndex].xz, frame.panorama_half_size))
CONSTANT(12, baked_scales, !TRAIT(is_lit | is_unlit) && !FEATURE(is_text),
         vec4(frame.brightest_baked_light, material.sheen, 1 / frame.panorama_height, 0))

CONSTANT(13, to_key_and_metallic, TRAIT(is_lit), vec4(draw.to_key_light, material.metallic))
CONSTANT(14, key_and_roughness, TRAIT(is_lit), vec4(frame.key_light.rgb, material.roughness))
CONSTANT(15, emissive_and_accent, TRAIT(is_lit), vec4(material.emissive, material.accent_shares.x))

// The fourth components hold what the names leave over, since every location costs time.
CONSTANT(16, relief_x, FEATURE(has_relief_map),
         vec4(draw.normal_from_relief[0], draw.normal_from_relief[2].x))
CONSTANT(17, relief_y, FEATURE(has_relief_map),
         vec4(draw.normal_from_relief[1], draw.normal_from_relief[2].y))
CONSTANT(18, ambient_0, TRAIT(is_lit), vec4(frame.diffuse[0].rgb, frame.diffuse[7].r))
CONSTANT(19, ambient_1, TRAIT(is_lit), vec4(frame.diffuse[1].rgb, frame.diffuse[7].g))
CONSTANT(20, ambient_2, TRAIT(is_lit), vec4(frame.diffuse[2].rgb, frame.diffuse[7].b))
CONSTANT(21, ambient_3, TRAIT(is_lit), vec4(frame.diffuse[3].rgb, frame.diffuse[8].r))
CONSTANT(22, ambient_4, TRAIT(is_lit), vec4(frame.diffuse[4].rgb, frame.diffuse[8].g))
CONSTANT(23, ambient_5, TRAIT(is_lit), vec4(frame.diffuse[5].rgb, frame.diffuse[8].b))
CONSTANT(24, ambient_6, TRAIT(is_lit), vec4(frame.diffuse[6].rgb, draw.normal_from_relief[2].z))
