// What 0.2.0 declared. Made by scripts/compatibility --record.
namespace vitrine::camera { void UNIQUE(use)() {  // camera/comfort/dead_zone.hpp
GIVES((beyond_dead_zone(an<glm::dvec2>(), an<double>())), glm::dvec2);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/comfort/reduced_motion.hpp
GIVES((glide_seconds(an<const config::Settings &>())), double);
GIVES((bob_depth(an<const config::Settings &>())), double);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/comfort/teleport_arc.hpp
FIRST(TeleportArc, points, std::vector<glm::dvec3>);
NEXT(TeleportArc, points, landing, std::optional<glm::dvec3>);
GIVES((throw_arc(an<const Pose &>(), an<const glm::dvec3 &>(), an<const WalkableArea &>(), an<const config::Settings &>())), TeleportArc);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/comfort/wall_fade.hpp
GIVES((wall_fade(an<const WalkableArea &>(), an<const glm::dvec3 &>())), double);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/first_person_rig.hpp
FIRST(WalkedTick, from, MoveState);
NEXT(WalkedTick, from, input, MoveInput);
NEXT(WalkedTick, input, to, MoveState);
GIVES((an<FirstPersonRig&>().place(an<const Pose &>(), an<const config::Settings &>())), void);
GIVES((an<FirstPersonRig&>().restore(an<const MoveState &>())), void);
GIVES((an<FirstPersonRig&>().face(an<double>(), an<double>())), void);
GIVES((an<FirstPersonRig&>().look(an<double>(), an<double>())), void);
GIVES((an<FirstPersonRig&>().glide_to(an<const Viewpoint &>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((an<FirstPersonRig&>().cancel_glide()), void);
GIVES((an<FirstPersonRig&>().advance(an<double>(), an<const MoveInput &>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((an<const FirstPersonRig&>().pose()), Pose);
GIVES((an<const FirstPersonRig&>().state()), const MoveState &);
GIVES((an<const FirstPersonRig&>().walked()), std::span<const WalkedTick>);
GIVES((an<const FirstPersonRig&>().gliding()), bool);
GIVES((an<const FirstPersonRig&>().fade()), double);
GIVES((an<FirstPersonRig&>().take_arrivals()), std::vector<Arrival>);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/footprint.hpp
FIRST(Extent, min, glm::dvec2);
NEXT(Extent, min, max, glm::dvec2);
GIVES((an<const Extent&>().centre()), glm::dvec2);
GIVES((an<const Extent&>().grown(an<double>())), Extent);
GIVES((an<const Extent&>().nearest(an<glm::dvec2>())), glm::dvec2);
GIVES((an<const Extent&>().contains(an<glm::dvec2>())), bool);
GIVES((an<const Extent&>().operator==(an<const Extent &>())), bool);
FIRST(Footprint, centre, glm::dvec2);
NEXT(Footprint, centre, half_size, glm::dvec2);
NEXT(Footprint, half_size, yaw, double);
NEXT(Footprint, yaw, top, double);
NEXT(Footprint, top, blocks_glides, bool);
GIVES((an<const Footprint&>().stops(an<double>())), bool);
GIVES((an<const Footprint&>().operator==(an<const Footprint &>())), bool);
GIVES((footprint_of(an<const Extent &>())), Footprint);
GIVES((footprint_of(an<const Extent &>(), an<double>())), Footprint);
GIVES((bounds_of(an<const Footprint &>())), Extent);
FIRST(Separation, distance, double);
NEXT(Separation, distance, normal, glm::dvec2);
GIVES((separation(an<const Footprint &>(), an<glm::dvec2>())), Separation);
GIVES((least_separation(an<const Footprint &>(), an<glm::dvec2>(), an<glm::dvec2>())), double);
GIVES((to_world(an<const Footprint &>(), an<glm::dvec2>())), glm::dvec2);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/glide.hpp
USE(GlideKind::hop);
USE(GlideKind::journey);
USE(GlideKind::fade);
USE(GlideClock(an<double>()));
USE(GlideClock(an<double>(), an<GlideKind>()));
GIVES((an<GlideClock&>().advance(an<double>())), void);
GIVES((an<const GlideClock&>().done()), bool);
GIVES((an<const GlideClock&>().progress()), double);
GIVES((an<const GlideClock&>().fade()), double);
USE(GlidePath(an<const Pose &>(), an<const Viewpoint &>(), an<const WalkableArea &>(), an<const config::Settings &>()));
GIVES((an<const GlidePath&>().at(an<double>())), Pose);
GIVES((an<const GlidePath&>().end()), const Pose &);
GIVES((an<const GlidePath&>().length()), double);
GIVES((an<const GlidePath&>().kind()), GlideKind);
GIVES((an<const GlidePath&>().clock(an<const config::Settings &>())), GlideClock);
FIRST(Glide, path, GlidePath);
NEXT(Glide, path, clock, GlideClock);
GIVES((an<const Glide&>().pose()), Pose);
GIVES((glide_along(an<GlidePath>(), an<const config::Settings &>())), Glide);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/headset_rig.hpp
FIRST(Sticks, walk, glm::dvec2);
NEXT(Sticks, walk, turn, double);
NEXT(Sticks, turn, aim, std::optional<glm::mat4>);
GIVES((an<HeadsetRig&>().track(an<const glm::mat4 &>())), void);
GIVES((an<HeadsetRig&>().recentre()), void);
GIVES((an<HeadsetRig&>().place(an<const Pose &>())), void);
GIVES((an<HeadsetRig&>().glide_to(an<const Viewpoint &>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((an<HeadsetRig&>().cancel_glide()), void);
GIVES((an<HeadsetRig&>().advance(an<double>(), an<const Sticks &>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((an<const HeadsetRig&>().world_from_tracking()), glm::mat4);
GIVES((an<const HeadsetRig&>().pose()), Pose);
GIVES((an<const HeadsetRig&>().state()), const MoveState &);
GIVES((an<const HeadsetRig&>().vignette()), double);
GIVES((an<const HeadsetRig&>().fade()), double);
GIVES((an<const HeadsetRig&>().teleport_arc()), const std::optional<TeleportArc> &);
GIVES((an<const HeadsetRig&>().gliding()), bool);
GIVES((an<HeadsetRig&>().take_arrivals()), std::vector<Arrival>);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/mover.hpp
USE(tick_seconds);
FIRST(MoveInput, forward, double);
NEXT(MoveInput, forward, right, double);
NEXT(MoveInput, right, turn_left, double);
NEXT(MoveInput, turn_left, run, bool);
NEXT(MoveInput, run, jump, bool);
NEXT(MoveInput, jump, crouch, bool);
GIVES((an<const MoveInput&>().moves()), bool);
GIVES((an<const MoveInput&>().operator==(an<const MoveInput &>())), bool);
FIRST(MoveCommand, yaw, double);
NEXT(MoveCommand, yaw, pitch, double);
NEXT(MoveCommand, pitch, input, MoveInput);
FIRST(MoveState, feet, glm::dvec3);
NEXT(MoveState, feet, velocity, glm::dvec3);
NEXT(MoveState, velocity, yaw, double);
NEXT(MoveState, yaw, pitch, double);
NEXT(MoveState, pitch, grounded, bool);
NEXT(MoveState, grounded, stride, glm::dvec2);
NEXT(MoveState, stride, crouched, bool);
NEXT(MoveState, crouched, sliding, bool);
NEXT(MoveState, sliding, climbing, bool);
NEXT(MoveState, climbing, jump_spent, bool);
NEXT(MoveState, jump_spent, kicked_wall, glm::dvec2);
NEXT(MoveState, kicked_wall, landing_speed, double);
GIVES((an<const MoveState&>().operator==(an<const MoveState &>())), bool);
GIVES((eye_height_of(an<const MoveState &>(), an<const config::Settings &>())), double);
GIVES((move(an<const MoveState &>(), an<const MoveCommand &>(), an<const WalkableArea &>(), an<const config::Settings &>())), MoveState);
GIVES((state_hash(an<const MoveState &>())), uint64_t);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/moves/gait.hpp
GIVES((an<Gait&>().tick(an<const MoveState &>(), an<const MoveState &>(), an<double>(), an<const config::Settings &>())), void);
GIVES((an<const Gait&>().offset(an<double>())), double);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/moves/ground.hpp
GIVES((ground_height(an<const WalkableArea &>(), an<glm::dvec2>(), an<double>(), an<double>())), double);
GIVES((standing_height(an<const WalkableArea &>(), an<glm::dvec2>(), an<const config::Settings &>())), double);
GIVES((can_stand(an<const WalkableArea &>(), an<const glm::dvec3 &>(), an<const config::Settings &>())), bool);
GIVES((standing_place(an<const WalkableArea &>(), an<glm::dvec2>(), an<const config::Settings &>())), glm::dvec3);
GIVES((without_steps(an<const WalkableArea &>(), an<glm::dvec2>(), an<const config::Settings &>())), WalkableArea);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/moves/leaps.hpp
GIVES((highest_feet(an<const MoveState &>(), an<const WalkableArea &>(), an<const config::Settings &>())), double);
GIVES((crouch(an<MoveState &>(), an<bool>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((jump(an<MoveState &>(), an<bool>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((climb_or_fall(an<MoveState &>(), an<glm::dvec2>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((land(an<MoveState &>(), an<double>())), void);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/moves/step_allowance.hpp
USE(step_allowance);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/moves/stride.hpp
GIVES((wished_velocity(an<const MoveState &>(), an<const MoveInput &>(), an<const config::Settings &>())), glm::dvec2);
GIVES((accelerate(an<MoveState &>(), an<glm::dvec2>(), an<const config::Settings &>())), void);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/orbit_rig.hpp
GIVES((an<OrbitRig&>().set_distance_limits(an<double>(), an<double>())), void);
GIVES((an<OrbitRig&>().place(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), void);
GIVES((an<OrbitRig&>().place(an<const Pose &>())), void);
GIVES((an<OrbitRig&>().turn(an<double>(), an<double>())), void);
GIVES((an<OrbitRig&>().zoom(an<double>())), void);
GIVES((an<OrbitRig&>().glide_to(an<const Viewpoint &>(), an<const WalkableArea &>(), an<const config::Settings &>())), void);
GIVES((an<OrbitRig&>().glide_to(an<const glm::dvec3 &>(), an<const glm::dvec3 &>(), an<const config::Settings &>())), void);
GIVES((an<OrbitRig&>().glide_to(an<const glm::dvec3 &>(), an<const glm::dvec3 &>(), an<const config::Settings &>(), an<const WalkableArea &>())), void);
GIVES((an<OrbitRig&>().cancel_glide()), void);
GIVES((an<OrbitRig&>().advance(an<double>())), void);
GIVES((an<const OrbitRig&>().pose()), Pose);
GIVES((an<const OrbitRig&>().centre()), const glm::dvec3 &);
GIVES((an<const OrbitRig&>().distance()), double);
GIVES((an<const OrbitRig&>().gliding()), bool);
GIVES((an<const OrbitRig&>().fade()), double);
GIVES((an<OrbitRig&>().take_arrivals()), std::vector<Arrival>);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/pose.hpp
FIRST(Pose, position, glm::dvec3);
NEXT(Pose, position, yaw, double);
NEXT(Pose, yaw, pitch, double);
USE(greatest_pitch);
GIVES((wrap_angle(an<double>())), double);
GIVES((on_floor(an<const glm::dvec3 &>())), glm::dvec2);
GIVES((at_height(an<glm::dvec2>(), an<double>())), glm::dvec3);
GIVES((ahead_of(an<double>())), glm::dvec2);
GIVES((right_of(an<double>())), glm::dvec2);
GIVES((look_direction(an<const Pose &>())), glm::dvec3);
GIVES((looking_at(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), Pose);
GIVES((world_from_eye(an<const Pose &>())), glm::mat4);
GIVES((pose_of_eye(an<const glm::mat4 &>())), Pose);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/route.hpp
SAME(Route, std::vector<glm::dvec2>);
GIVES((find_route(an<const WalkableArea &>(), an<glm::dvec2>(), an<glm::dvec2>(), an<double>())), std::optional<Route>);
GIVES((can_walk(an<const WalkableArea &>(), an<glm::dvec2>(), an<glm::dvec2>(), an<double>())), bool);
GIVES((glide_route(an<const WalkableArea &>(), an<glm::dvec2>(), an<glm::dvec2>(), an<double>(), an<double>())), std::optional<Route>);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/route_lattice.hpp
SAME(LineTest, std::function<bool (glm::vec<2, double>, glm::vec<2, double>)>);
GIVES((route_over_lattice(an<glm::dvec2>(), an<glm::dvec2>(), an<const LineTest &>())), std::optional<Route>);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/scratch.hpp
GIVES((an<Scratch&>().memory()), std::pmr::memory_resource *);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/tick_clock.hpp
GIVES((an<TickClock&>().advance(an<double>())), int);
GIVES((an<const TickClock&>().blend()), double);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/trigonometry.hpp
FIRST(SineCosine, sine, double);
NEXT(SineCosine, sine, cosine, double);
GIVES((sine_cosine(an<double>())), SineCosine);
GIVES((arc_tangent(an<double>(), an<double>())), double);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/viewpoint.hpp
FIRST(Viewpoint, spot, glm::dvec2);
NEXT(Viewpoint, spot, target, glm::dvec3);
GIVES((viewpoint_facing(an<glm::dvec2>(), an<double>(), an<double>())), Viewpoint);
FIRST(Arrival, pose, Pose);
NEXT(Arrival, pose, cancelled, bool);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/walk.hpp
GIVES((walk(an<const WalkableArea &>(), an<glm::dvec2>(), an<glm::dvec2>(), an<double>())), glm::dvec2);
GIVES((walk(an<const WalkableArea &>(), an<glm::dvec2>(), an<glm::dvec2>(), an<double>(), an<double>())), glm::dvec2);
GIVES((ease_at_edge(an<const Extent &>(), an<glm::dvec2>(), an<glm::dvec2>(), an<double>())), glm::dvec2);
}}
namespace vitrine::camera { void UNIQUE(use)() {  // camera/walkable_area.hpp
USE(touching);
USE(WalkableArea());
USE(WalkableArea(an<const Extent &>(), an<std::vector<Footprint>>()));
USE(WalkableArea(an<const Extent &>(), an<std::vector<Footprint>>(), an<double>()));
GIVES((an<const WalkableArea&>().floor()), const Extent &);
GIVES((an<const WalkableArea&>().ceiling()), double);
GIVES((an<const WalkableArea&>().footprints()), const std::vector<Footprint> &);
GIVES((an<const WalkableArea&>().footprints_in(an<const Extent &>())), std::vector<const Footprint *>);
GIVES((an<const WalkableArea&>().footprints_in(an<const Extent &>(), an<Scratch &>())), std::pmr::vector<const Footprint *>);
GIVES((an<const WalkableArea&>().above(an<double>())), WalkableArea);
GIVES((an<const WalkableArea&>().is_clear(an<glm::dvec2>(), an<double>())), bool);
GIVES((an<const WalkableArea&>().nearest_clear(an<glm::dvec2>(), an<double>())), std::optional<glm::dvec2>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/atomic_write.hpp
USE(Flush::later);
USE(Flush::now);
GIVES((write_new_file(an<const std::filesystem::path &>(), an<std::string_view>())), std::error_code);
GIVES((write_new_file(an<const std::filesystem::path &>(), an<std::string_view>(), an<Flush>())), std::error_code);
GIVES((replace_file(an<const std::filesystem::path &>(), an<std::string_view>())), std::error_code);
GIVES((replace_file(an<const std::filesystem::path &>(), an<std::string_view>(), an<Flush>())), std::error_code);
GIVES((write_atomically(an<const std::filesystem::path &>(), an<std::string_view>())), std::error_code);
GIVES((write_atomically(an<const std::filesystem::path &>(), an<std::string_view>(), an<Flush>())), std::error_code);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/descriptor.hpp
USE(Descriptor(an<int>()));
USE(Descriptor(an<Descriptor &&>()));
GIVES((an<const Descriptor&>().operator bool()), bool);
GIVES((an<const Descriptor&>().get()), int);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/diagnostics.hpp
USE(Severity::warning);
USE(Severity::error);
FIRST(Diagnostic, severity, Severity);
NEXT(Diagnostic, severity, place, SourcePlace);
NEXT(Diagnostic, place, message, std::string);
GIVES((to_string(an<const SourcePlace &>())), std::string);
GIVES((to_string(an<const Diagnostic &>())), std::string);
GIVES((an<Diagnostics&>().error(an<SourcePlace>(), an<std::string>())), void);
GIVES((an<Diagnostics&>().warning(an<SourcePlace>(), an<std::string>())), void);
GIVES((an<Diagnostics&>().add(an<Diagnostic>())), void);
GIVES((an<const Diagnostics&>().all()), const std::vector<Diagnostic> &);
GIVES((an<const Diagnostics&>().has(an<const Diagnostic &>())), bool);
GIVES((an<const Diagnostics&>().has_errors()), bool);
GIVES((an<const Diagnostics&>().count(an<Severity>())), std::size_t);
GIVES((an<const Diagnostics&>().report()), std::string);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/key_depth.hpp
USE(most_key_parts);
GIVES((line_of_deep_key(an<std::string_view>())), std::optional<int>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/languages.hpp
FIRST(Languages, tags, std::vector<std::string>);
NEXT(Languages, tags, chosen, std::string);
NEXT(Languages, chosen, reports_missing, bool);
GIVES((an<const Languages&>().uses(an<std::string_view>())), bool);
GIVES((language_tag(an<std::string_view>())), std::optional<std::string>);
GIVES((tag_and_parents(an<std::string_view>())), std::vector<std::string>);
GIVES((match_language(an<std::string_view>(), an<const std::vector<std::string> &>())), std::optional<std::string>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/names.hpp
GIVES((lower_case(an<std::string_view>())), std::string);
GIVES((equal_ignoring_case(an<std::string_view>(), an<std::string_view>())), bool);
GIVES((trimmed(an<std::string_view>())), std::string_view);
GIVES((nearest_name(an<std::string_view>(), an<const std::vector<std::string> &>())), std::optional<std::string>);
GIVES((suggest_name(an<std::string_view>(), an<const std::vector<std::string> &>())), std::string);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/node.hpp
FIRST(Node, type, Node::Type);
NEXT(Node, type, key, std::string);
NEXT(Node, key, key_place, SourcePlace);
NEXT(Node, key_place, place, SourcePlace);
NEXT(Node, place, number, double);
NEXT(Node, number, text, std::string);
NEXT(Node, text, children, std::vector<std::shared_ptr<Node>>);
NEXT(Node, children, source, std::shared_ptr<const std::string>);
NEXT(Node, source, source_offset, std::size_t);
NEXT(Node, source_offset, languages, std::shared_ptr<const Languages>);
NEXT(Node, languages, used, bool);
NEXT(Node, used, opened, bool);
NEXT(Node, opened, unused_ignored, bool);
NEXT(Node, unused_ignored, known_keys, std::set<std::string, std::less<>>);
USE(Node::Type::number);
USE(Node::Type::boolean);
USE(Node::Type::text);
USE(Node::Type::date);
USE(Node::Type::cell);
USE(Node::Type::list);
USE(Node::Type::table);
USE(Node::Type::faulty);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/numbers.hpp
FIRST(Bounds, least, double);
NEXT(Bounds, least, greatest, double);
GIVES((an<const Bounds&>().contains(an<double>())), bool);
GIVES((to_string(an<const Bounds &>())), std::string);
GIVES((parse_number(an<std::string_view>())), std::optional<double>);
GIVES((parse_number_with_comma(an<std::string_view>())), std::optional<double>);
GIVES((parse_bool(an<std::string_view>())), std::optional<bool>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/pose_store.hpp
FIRST(RememberedPose, x, double);
NEXT(RememberedPose, x, z, double);
NEXT(RememberedPose, z, yaw, double);
GIVES((an<const RememberedPose&>().operator==(an<const RememberedPose &>())), bool);
USE(PoseStore(an<const std::filesystem::path &>(), an<std::string_view>()));
USE(PoseStore(an<const std::filesystem::path &>(), an<std::string_view>(), an<const std::filesystem::path &>(), an<std::function<void (std::basic_string_view<char>)>>()));
GIVES((an<const PoseStore&>().recalled()), const std::optional<RememberedPose> &);
GIVES((an<PoseStore&>().update(an<const RememberedPose &>(), an<double>())), void);
GIVES((an<const PoseStore&>().file()), const std::filesystem::path &);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/preferences.hpp
SAME(KeyBindings, std::map<std::string, std::vector<std::string>>);
FIRST(Preferences, settings, Settings);
NEXT(Preferences, settings, keys, KeyBindings);
GIVES((preferences_file()), std::filesystem::path);
GIVES((preferences_file(an<const std::filesystem::path &>())), std::filesystem::path);
GIVES((read_preferences(an<const std::filesystem::path &>(), an<Diagnostics &>())), Preferences);
GIVES((change_preferences(an<const std::filesystem::path &>(), an<const std::function<void (Preferences &)> &>())), std::optional<std::string>);
GIVES((prefer(an<Settings &>(), an<Setting>(), an<double>(), an<const std::filesystem::path &>())), std::optional<std::string>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/setting_registry.hpp
USE(Setting::sv_eye_height);
USE(Setting::sv_radius);
USE(Setting::sv_collide);
USE(Setting::sv_movement_speed);
USE(Setting::sv_acceleration_time);
USE(Setting::sv_even_diagonal);
USE(Setting::sv_turn_speed);
USE(Setting::sv_soft_margin);
USE(Setting::sv_step_height);
USE(Setting::sv_run_speed);
USE(Setting::sv_momentum);
USE(Setting::sv_ground_acceleration);
USE(Setting::sv_friction);
USE(Setting::sv_air_control);
USE(Setting::sv_top_speed);
USE(Setting::sv_max_air_speed);
USE(Setting::sv_gravity);
USE(Setting::sv_jump_height);
USE(Setting::sv_autohop);
USE(Setting::sv_crouch);
USE(Setting::sv_slide);
USE(Setting::sv_wall_jump);
USE(Setting::sv_ledge_grab);
USE(Setting::cl_fov);
USE(Setting::cl_fov_across);
USE(Setting::cl_near);
USE(Setting::cl_far);
USE(Setting::cl_glide_time);
USE(Setting::cl_classic_keys);
USE(Setting::cl_sensitivity);
USE(Setting::cl_invert_look);
USE(Setting::cl_stick_dead_zone);
USE(Setting::cl_zoom);
USE(Setting::cl_bob);
USE(Setting::cl_reduced_motion);
USE(Setting::cl_text_size);
USE(Setting::cl_hints);
USE(Setting::cl_volume);
USE(Setting::vr_travel);
USE(Setting::vr_stick);
USE(Setting::vr_turn);
USE(Setting::vr_snap_turn);
USE(Setting::vr_turn_speed);
USE(Setting::vr_seated);
USE(Setting::vr_dead_zone);
USE(Setting::vr_vignette);
USE(Setting::vr_haptics);
USE(Setting::vr_dwell_time);
USE(Setting::r_quality);
USE(Setting::r_vsync);
USE(Setting::r_lod);
USE(Setting::r_keep_pace);
USE(Setting::r_memory_budget);
USE(Setting::r_cache_size);
USE(Setting::r_stats);
USE(Setting::kiosk_idle);
USE(setting_count);
USE(Profile::museum);
USE(Profile::classic);
USE(Profile::arena);
USE(SettingType::number);
USE(SettingType::integer);
USE(SettingType::on_off);
USE(SettingType::choice);
USE(VrTravel::glide);
USE(VrTravel::blink);
USE(VrStick::walk);
USE(VrStick::teleport);
USE(VrTurn::snap);
USE(VrTurn::smooth);
FIRST(SettingInfo, setting, Setting);
NEXT(SettingInfo, setting, name, std::string_view);
NEXT(SettingInfo, name, type, SettingType);
NEXT(SettingInfo, type, unit, std::string_view);
NEXT(SettingInfo, unit, bounds, Bounds);
NEXT(SettingInfo, bounds, museum, double);
NEXT(SettingInfo, museum, classic, double);
NEXT(SettingInfo, classic, arena, double);
NEXT(SettingInfo, arena, purpose, std::string_view);
NEXT(SettingInfo, purpose, choices, std::span<const std::string_view>);
GIVES((all_settings()), std::span<const SettingInfo>);
GIVES((describe(an<Setting>())), const SettingInfo &);
GIVES((find_setting(an<std::string_view>())), std::optional<Setting>);
GIVES((format_setting(an<Setting>(), an<double>())), std::string);
GIVES((format_setting_exactly(an<Setting>(), an<double>())), std::string);
GIVES((allowed_values(an<Setting>())), std::string);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/settings.hpp
USE(SettingLayer::exhibition);
USE(SettingLayer::visitor);
USE(SettingLayer::console);
USE(Settings());
USE(Settings(an<Profile>()));
GIVES((an<const Settings&>().operator[](an<Setting>())), double);
GIVES((an<const Settings&>().radians(an<Setting>())), double);
GIVES((an<const Settings&>().on(an<Setting>())), bool);
GIVES((an<const Settings&>().integer(an<Setting>())), int);
GIVES((an<const Settings&>().given(an<Setting>(), an<SettingLayer>())), std::optional<double>);
GIVES((an<const Settings&>().profile()), Profile);
GIVES((an<Settings&>().set_profile(an<Profile>())), void);
GIVES((an<Settings&>().set(an<std::string_view>(), an<std::string_view>())), std::optional<std::string>);
GIVES((an<Settings&>().set(an<std::string_view>(), an<std::string_view>(), an<SettingLayer>())), std::optional<std::string>);
GIVES((an<Settings&>().set(an<Setting>(), an<double>())), std::optional<std::string>);
GIVES((an<Settings&>().set(an<Setting>(), an<double>(), an<SettingLayer>())), std::optional<std::string>);
GIVES((an<Settings&>().clear(an<Setting>(), an<SettingLayer>())), void);
GIVES((an<Settings&>().read(an<const Table &>())), void);
GIVES((an<Settings&>().read(an<const Table &>(), an<SettingLayer>())), void);
GIVES((an<Settings&>().adopt_exhibition(an<const Settings &>())), void);
GIVES((an<Settings&>().adopt_visitor(an<const Settings &>())), void);
GIVES((read_profile(an<const Value &>())), std::optional<Profile>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/source_place.hpp
FIRST(SourcePlace, file, std::string);
NEXT(SourcePlace, file, line, int);
NEXT(SourcePlace, line, column, int);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/string_places.hpp
FIRST(BytePlace, line, int);
NEXT(BytePlace, line, column, int);
NEXT(BytePlace, column, escape, char);
GIVES((string_places(an<const Node &>())), std::vector<BytePlace>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/syntax_advice.hpp
GIVES((explain_syntax_error(an<std::string_view>(), an<std::string_view>(), an<bool>())), std::string);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/table.hpp
GIVES((an<const Value&>().operator bool()), bool);
GIVES((an<const Value&>().is_number()), bool);
GIVES((an<const Value&>().is_bool()), bool);
GIVES((an<const Value&>().is_text()), bool);
GIVES((an<const Value&>().is_table()), bool);
GIVES((an<const Value&>().is_list()), bool);
GIVES((an<const Value&>().number()), std::optional<double>);
GIVES((an<const Value&>().number(an<Bounds>())), std::optional<double>);
GIVES((an<const Value&>().integer()), std::optional<int>);
GIVES((an<const Value&>().integer(an<Bounds>())), std::optional<int>);
GIVES((an<const Value&>().boolean()), std::optional<bool>);
GIVES((an<const Value&>().text()), std::optional<std::string>);
GIVES((an<const Value&>().as_text()), std::optional<std::string>);
GIVES((an<const Value&>().formula()), std::optional<std::string>);
GIVES((an<const Value&>().path()), std::optional<std::filesystem::path>);
GIVES((an<const Value&>().choice(an<const std::vector<std::string> &>())), std::optional<std::string>);
GIVES((an<const Value&>().pair()), std::optional<glm::dvec2>);
GIVES((an<const Value&>().pair(an<Bounds>())), std::optional<glm::dvec2>);
GIVES((an<const Value&>().triple()), std::optional<glm::dvec3>);
GIVES((an<const Value&>().triple(an<Bounds>())), std::optional<glm::dvec3>);
GIVES((an<const Value&>().translated()), Value);
GIVES((an<const Value&>().translations()), std::vector<Value>);
GIVES((an<const Value&>().list()), std::vector<Value>);
GIVES((an<const Value&>().table()), Table);
GIVES((an<const Value&>().tables()), std::vector<Table>);
GIVES((an<const Value&>().place()), SourcePlace);
GIVES((an<const Value&>().key_place()), SourcePlace);
GIVES((an<const Value&>().place_in_text(an<std::size_t>())), SourcePlace);
GIVES((an<const Value&>().key()), const std::string &);
GIVES((an<const Value&>().error(an<std::string>())), void);
GIVES((an<const Value&>().warning(an<std::string>())), void);
FIRST(Cell, key, std::string);
NEXT(Cell, key, text, std::string);
NEXT(Cell, text, place, SourcePlace);
NEXT(Cell, place, key_place, SourcePlace);
USE(Table(an<Diagnostics &>()));
USE(Table(an<Diagnostics &>(), an<SourcePlace>()));
GIVES((Table::read_file(an<const std::filesystem::path &>(), an<Diagnostics &>())), std::optional<Table>);
GIVES((Table::read_file(an<const std::filesystem::path &>(), an<Diagnostics &>(), an<const SourcePlace &>())), std::optional<Table>);
GIVES((Table::parse(an<std::string_view>(), an<const std::filesystem::path &>(), an<Diagnostics &>())), std::optional<Table>);
GIVES((Table::from_cells(an<const std::vector<Cell> &>(), an<const SourcePlace &>(), an<Diagnostics &>())), Table);
GIVES((an<const Table&>().set_languages(an<const std::shared_ptr<const Languages> &>())), void);
GIVES((an<const Table&>().over(an<const Table &>())), Table);
GIVES((an<const Table&>().operator[](an<std::string_view>())), Value);
GIVES((an<const Table&>().keys()), std::vector<std::string>);
GIVES((an<const Table&>().place()), SourcePlace);
GIVES((an<const Table&>().diagnostics()), Diagnostics &);
GIVES((an<const Table&>().error(an<std::string>())), void);
GIVES((an<const Table&>().report_unused()), void);
GIVES((an<const Table&>().report_unused(an<Severity>())), void);
GIVES((an<const Table&>().ignore_unused()), void);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/text_file.hpp
USE(default_text_limit);
GIVES((decode_text(an<std::string_view>())), std::string);
GIVES((read_text_file(an<const std::filesystem::path &>(), an<Diagnostics &>())), std::optional<std::string>);
GIVES((read_text_file(an<const std::filesystem::path &>(), an<Diagnostics &>(), an<const SourcePlace &>(), an<std::size_t>())), std::optional<std::string>);
}}
namespace vitrine::config { void UNIQUE(use)() {  // config/user_folders.hpp
GIVES((state_folder()), std::filesystem::path);
GIVES((config_folder()), std::filesystem::path);
GIVES((cache_folder()), std::filesystem::path);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/arrangement.hpp
FIRST(Arrangement, surroundings, Surroundings);
NEXT(Arrangement, surroundings, title, Card);
NEXT(Arrangement, title, brief, Brief);
NEXT(Arrangement, brief, layout, Layout);
NEXT(Arrangement, layout, building, std::shared_ptr<const Building>);
GIVES((arrange(an<const Exhibition &>(), an<const SceneSpec &>(), an<const Typesetter &>(), an<config::Diagnostics &>())), Arrangement);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/asset_error.hpp
DERIVES(AssetError, std::runtime_error);
USE(AssetError(an<const std::filesystem::path &>(), an<const std::string &>()));
GIVES((an<const AssetError&>().cause()), const char *);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/file_bytes.hpp
SAME(Bytes, std::vector<uint8_t>);
SAME(ByteView, std::span<const uint8_t>);
SAME(BadContent, std::runtime_error);
GIVES((read_bytes(an<const std::filesystem::path &>())), Bytes);
GIVES((read_bytes(an<const std::filesystem::path &>(), an<std::size_t>())), Bytes);
GIVES((check_limit(an<std::size_t>(), an<std::size_t>(), an<std::string_view>())), void);
GIVES((as_text(an<ByteView>())), std::string_view);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/captions_csv.hpp
FIRST(CaptionCell, key, std::string);
NEXT(CaptionCell, key, text, std::string);
NEXT(CaptionCell, text, place, config::SourcePlace);
NEXT(CaptionCell, place, key_place, config::SourcePlace);
FIRST(CaptionRow, file, std::string);
NEXT(CaptionRow, file, place, config::SourcePlace);
NEXT(CaptionRow, place, cells, std::vector<CaptionCell>);
FIRST(CaptionProblem, place, config::SourcePlace);
NEXT(CaptionProblem, place, message, std::string);
FIRST(Captions, rows, std::vector<CaptionRow>);
NEXT(Captions, rows, problems, std::vector<CaptionProblem>);
GIVES((read_captions(an<const std::filesystem::path &>())), Captions);
FIRST(CaptionMatches, rows, std::vector<const CaptionRow *>);
NEXT(CaptionMatches, rows, problems, std::vector<CaptionProblem>);
GIVES((match_captions(an<const Captions &>(), an<std::span<const std::filesystem::path>>())), CaptionMatches);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/csv_records.hpp
FIRST(CsvField, text, std::string);
NEXT(CsvField, text, line, int);
NEXT(CsvField, line, column, int);
NEXT(CsvField, column, unclosed_quote, bool);
SAME(CsvRecord, std::vector<CsvField>);
GIVES((split_csv(an<std::string_view>(), an<char>(), an<std::size_t>())), std::vector<CsvRecord>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/file_finder.hpp
FIRST(FileMatch, path, std::filesystem::path);
NEXT(FileMatch, path, case_differs, bool);
NEXT(FileMatch, case_differs, near, std::vector<std::filesystem::path>);
GIVES((find_file(an<const std::filesystem::path &>(), an<std::string_view>())), FileMatch);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/file_names.hpp
USE(FileKind::none);
USE(FileKind::model);
USE(FileKind::picture);
USE(FileKind::sound);
GIVES((file_kind(an<const std::filesystem::path &>())), FileKind);
GIVES((unsupported_format_advice(an<const std::filesystem::path &>())), std::string);
GIVES((title_from_file_name(an<const std::filesystem::path &>())), std::string);
GIVES((natural_less(an<std::string_view>(), an<std::string_view>())), bool);
GIVES((folded_name(an<std::string_view>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/folder_listing.hpp
USE(stills_folder);
FIRST(FolderListing, files, std::vector<std::filesystem::path>);
NEXT(FolderListing, files, folders, std::vector<std::filesystem::path>);
NEXT(FolderListing, folders, warnings, std::vector<std::string>);
GIVES((list_exhibits(an<const std::filesystem::path &>())), FolderListing);
GIVES((caption_file_beside(an<const std::filesystem::path &>())), std::optional<std::filesystem::path>);
GIVES((caption_text_beside(an<const std::filesystem::path &>())), std::optional<std::string>);
GIVES((narration_beside(an<const std::filesystem::path &>())), std::optional<std::filesystem::path>);
GIVES((captions_file_in(an<const std::filesystem::path &>())), std::optional<std::filesystem::path>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/folder_rooms.hpp
GIVES((rooms_by_sub_folder(an<std::span<const std::filesystem::path>>())), std::vector<std::string>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/starter_file.hpp
GIVES((folder_title(an<const std::filesystem::path &>())), std::string);
GIVES((starter_exhibition_text(an<const std::filesystem::path &>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/folder/user_text.hpp
GIVES((read_user_text(an<const std::filesystem::path &>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/grade.hpp
FIRST(Grade, resolution, int);
NEXT(Grade, resolution, whole_meshes, bool);
USE(Grade::coarsest);
USE(Grade::finest);
GIVES((an<const Grade&>().operator==(an<const Grade &>())), bool);
GIVES((at_least(an<const std::shared_ptr<const render::Texture> &>(), an<double>())), std::shared_ptr<const render::Texture>);
}}
namespace vitrine::exhibits::limits { void UNIQUE(use)() {  // exhibits/assets/limits.hpp
USE(file_bytes);
USE(picture_pixels);
USE(picture_side);
USE(model_triangles);
USE(model_vertices);
USE(model_parts);
USE(model_keyframes);
USE(model_texture_bytes);
USE(nesting);
USE(folder_exhibits);
USE(folder_entries);
USE(folder_depth);
USE(caption_rows);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/draco_primitive.hpp
USE(DracoPrimitive(an<ByteView>()));
GIVES((an<const DracoPrimitive&>().vertex_count()), std::size_t);
GIVES((an<const DracoPrimitive&>().indices()), std::vector<uint32_t>);
GIVES((an<const DracoPrimitive&>().read(an<int>(), an<float>(), an<std::span<float>>(), an<std::size_t>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_accessors.hpp
GIVES((accessor_scale(an<const tinygltf::Accessor &>())), float);
GIVES((read_floats(an<GltfBuffers &>(), an<int>(), an<std::span<float>>(), an<std::size_t>())), void);
GIVES((checked_count(an<GltfBuffers &>(), an<int>())), std::size_t);
GIVES((read_indices(an<GltfBuffers &>(), an<int>())), std::vector<uint32_t>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_buffers.hpp
GIVES((data_uri_bytes(an<std::string_view>())), Bytes);
USE(GltfBuffers(an<const GltfFile &>(), an<ByteView>()));
GIVES((an<const GltfBuffers&>().file()), const GltfFile &);
GIVES((an<GltfBuffers&>().view(an<int>())), ByteView);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_file.hpp
FIRST(GltfSource, uri, std::string);
NEXT(GltfSource, uri, buffer_view, int);
FIRST(GltfFile, path, std::filesystem::path);
NEXT(GltfFile, path, model, tinygltf::Model);
NEXT(GltfFile, model, buffers, std::vector<GltfSource>);
NEXT(GltfFile, buffers, images, std::vector<GltfSource>);
GIVES((parse_gltf(an<const std::filesystem::path &>(), an<ByteView>())), GltfFile);
GIVES((read_gltf_description(an<const std::filesystem::path &>())), GltfFile);
GIVES((glb_binary_chunk(an<ByteView>())), ByteView);
GIVES((throw_missing_item(an<const char *>(), an<int>(), an<std::size_t>())), void);
GIVES((gltf_extension(an<const tinygltf::ExtensionMap &>(), an<const char *>())), const tinygltf::Value *);
GIVES((gltf_member(an<const tinygltf::Value *>(), an<const std::string &>())), const tinygltf::Value *);
GIVES((gltf_number(an<const tinygltf::Value *>(), an<const std::string &>(), an<double>())), double);
GIVES((gltf_index(an<const tinygltf::Value *>(), an<const std::string &>())), int);
GIVES((gltf_vector(an<const tinygltf::Value *>(), an<const std::string &>(), an<glm::vec4>())), glm::vec4);
GIVES((gltf_vector(an<const std::vector<double> &>(), an<glm::dvec4>())), glm::dvec4);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_material.hpp
GIVES((read_gltf_material(an<GltfBuffers &>(), an<int>(), an<ModelBuilder &>())), std::shared_ptr<const render::Material>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_model.hpp
GIVES((load_gltf(an<const std::filesystem::path &>(), an<ByteView>(), an<int>())), LoadedModel);
GIVES((probe_gltf(an<const std::filesystem::path &>(), an<const glm::mat3 &>())), std::optional<render::Box>);
GIVES((gltf_picture_names(an<const std::filesystem::path &>())), std::vector<std::string>);
GIVES((gltf_linked_names(an<const std::filesystem::path &>())), std::vector<std::string>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_primitive.hpp
FIRST(RestPose, morph_weights, std::vector<double>);
NEXT(RestPose, morph_weights, joints, std::vector<glm::mat4>);
GIVES((position_accessor(an<const GltfFile &>(), an<const tinygltf::Primitive &>())), const tinygltf::Accessor *);
GIVES((stated_triangles(an<const GltfFile &>(), an<const tinygltf::Primitive &>())), std::size_t);
GIVES((read_primitive(an<GltfBuffers &>(), an<const tinygltf::Primitive &>(), an<const RestPose &>())), render::Mesh);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/gltf/gltf_scene.hpp
FIRST(GltfScene, nodes, std::vector<ModelNode>);
NEXT(GltfScene, nodes, places, std::vector<int>);
NEXT(GltfScene, places, mesh_nodes, std::vector<GltfScene::MeshNode>);
FIRST(GltfScene::MeshNode, place, int);
NEXT(GltfScene::MeshNode, place, source, const tinygltf::Node *);
GIVES((read_gltf_scene(an<const GltfFile &>())), GltfScene);
GIVES((instance_count(an<const GltfFile &>(), an<const tinygltf::Node &>())), std::size_t);
GIVES((read_instances(an<GltfBuffers &>(), an<const tinygltf::Node &>())), std::vector<glm::dmat4>);
GIVES((read_gltf_animation(an<GltfBuffers &>(), an<const GltfScene &>())), ModelAnimation);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/levels/coarsening.hpp
FIRST(Coarsened, mesh, render::Mesh);
NEXT(Coarsened, mesh, successors, std::vector<render::Successor>);
NEXT(Coarsened, successors, thin_share, float);
GIVES((merged_in_cells(an<const render::Mesh &>(), an<float>())), Coarsened);
GIVES((with_edges_collapsed(an<const render::Mesh &>())), Coarsened);
GIVES((order_for_drawing(an<render::Mesh &>())), std::vector<uint32_t>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/levels/graded_model.hpp
DERIVES(GradedModel, LoadedModel);
FIELD(GradedModel, bounds, render::Box);
FIELD(GradedModel, has_all_vertices, bool);
FIELD(GradedModel, has_all_texels, bool);
GIVES((an<const GradedModel&>().is_finest()), bool);
GIVES((graded(an<const LoadedModel &>(), an<const glm::mat3 &>(), an<Grade>())), GradedModel);
GIVES((parts_within(an<std::vector<render::Part>>(), an<float>())), std::vector<render::Part>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/levels/mesh_levels.hpp
USE(Normals::of_vertices);
USE(Normals::of_relief);
GIVES((with_levels(an<const std::shared_ptr<const render::Mesh> &>())), std::shared_ptr<const render::Mesh>);
GIVES((with_levels(an<const std::shared_ptr<const render::Mesh> &>(), an<float>(), an<Normals>())), std::shared_ptr<const render::Mesh>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/levels/relief.hpp
GIVES((relief_of(an<const render::Mesh &>(), an<double>())), std::shared_ptr<const render::Texture>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/linked_files.hpp
GIVES((linked_file(an<const std::filesystem::path &>(), an<const std::string &>())), std::filesystem::path);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/loaded_model.hpp
FIRST(LoadedModel, parts, std::vector<render::Part>);
NEXT(LoadedModel, parts, origin, glm::dvec3);
NEXT(LoadedModel, origin, triangles, std::size_t);
NEXT(LoadedModel, triangles, memory_bytes, std::size_t);
NEXT(LoadedModel, memory_bytes, warnings, std::vector<std::string>);
NEXT(LoadedModel, warnings, animation, ModelAnimation);
GIVES((an<const LoadedModel&>().animated()), bool);
USE(model_maps);
FIRST(PartsMemory, meshes, std::size_t);
NEXT(PartsMemory, meshes, textures, std::size_t);
GIVES((an<const PartsMemory&>().total()), std::size_t);
GIVES((memory_of(an<const std::vector<render::Part> &>())), PartsMemory);
GIVES((model_bounds(an<const LoadedModel &>())), render::Box);
GIVES((model_bounds(an<const LoadedModel &>(), an<const glm::mat3 &>())), render::Box);
GIVES((part_transforms_at(an<const LoadedModel &>(), an<double>())), std::vector<glm::mat4>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/mesh_repair.hpp
GIVES((validate_mesh(an<render::Mesh &>())), void);
GIVES((weld_vertices(an<render::Mesh &>())), void);
GIVES((separate_corners(an<render::Mesh &>())), void);
GIVES((make_flat_normals(an<render::Mesh &>())), void);
GIVES((make_smooth_normals(an<render::Mesh &>())), void);
GIVES((index_in_order(an<render::Mesh &>())), void);
GIVES((gather_vertices(an<render::Mesh &>(), an<const std::vector<uint32_t> &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/model_animation.hpp
FIRST(ModelNode, parent, int);
NEXT(ModelNode, parent, translation, glm::dvec3);
NEXT(ModelNode, translation, rotation, glm::dquat);
NEXT(ModelNode, rotation, scale, glm::dvec3);
NEXT(ModelNode, scale, matrix, std::optional<glm::dmat4>);
FIRST(NodeTrack, node, std::size_t);
NEXT(NodeTrack, node, property, NodeTrack::Property);
NEXT(NodeTrack, property, interpolation, NodeTrack::Interpolation);
NEXT(NodeTrack, interpolation, times, std::vector<float>);
NEXT(NodeTrack, times, values, std::vector<glm::vec4>);
USE(NodeTrack::Property::translation);
USE(NodeTrack::Property::rotation);
USE(NodeTrack::Property::scale);
USE(NodeTrack::Interpolation::step);
USE(NodeTrack::Interpolation::linear);
USE(NodeTrack::Interpolation::cubic);
FIRST(PartAnchor, node, int);
NEXT(PartAnchor, node, offset, glm::dmat4);
FIRST(ModelAnimation, nodes, std::vector<ModelNode>);
NEXT(ModelAnimation, nodes, tracks, std::vector<NodeTrack>);
NEXT(ModelAnimation, tracks, anchors, std::vector<PartAnchor>);
NEXT(ModelAnimation, anchors, seconds, double);
GIVES((local_transform(an<const ModelNode &>())), glm::dmat4);
GIVES((world_transforms(an<const std::vector<ModelNode> &>())), std::vector<glm::dmat4>);
GIVES((nodes_at(an<const ModelAnimation &>(), an<double>())), std::vector<ModelNode>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/model_builder.hpp
FIRST(CentredMesh, mesh, std::shared_ptr<const render::Mesh>);
NEXT(CentredMesh, mesh, centre, glm::dvec3);
GIVES((centred_mesh(an<render::Mesh>())), CentredMesh);
GIVES((plain_scan_material(an<bool>())), render::Material);
FIRST(ModelTally, triangles, std::size_t);
NEXT(ModelTally, triangles, vertices, std::size_t);
NEXT(ModelTally, vertices, parts, std::size_t);
GIVES((an<ModelTally&>().add(an<std::size_t>(), an<std::size_t>())), void);
GIVES((an<ModelTally&>().add(an<std::size_t>(), an<std::size_t>(), an<std::size_t>())), void);
USE(ModelBuilder(an<std::filesystem::path>(), an<int>()));
GIVES((an<const ModelBuilder&>().file()), const std::filesystem::path &);
GIVES((an<ModelBuilder&>().textures()), TextureBatch &);
GIVES((an<ModelBuilder&>().animation()), ModelAnimation &);
GIVES((an<ModelBuilder&>().add_part(an<const CentredMesh &>(), an<std::shared_ptr<const render::Material>>())), void);
GIVES((an<ModelBuilder&>().add_part(an<const CentredMesh &>(), an<std::shared_ptr<const render::Material>>(), an<PartAnchor>())), void);
GIVES((an<ModelBuilder&>().request_texture_file(an<render::TextureMap &>(), an<const std::string &>(), an<render::PixelFormat>())), void);
GIVES((an<ModelBuilder&>().keep(an<const render::Material &>())), std::shared_ptr<render::Material>);
GIVES((an<ModelBuilder&>().warn(an<const std::string &>())), void);
GIVES((an<ModelBuilder&>().finish()), LoadedModel);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/model_file.hpp
GIVES((load_model(an<const std::filesystem::path &>())), LoadedModel);
GIVES((load_model(an<const std::filesystem::path &>(), an<int>())), LoadedModel);
GIVES((probe_model(an<const std::filesystem::path &>())), std::optional<render::Box>);
GIVES((probe_model(an<const std::filesystem::path &>(), an<const glm::mat3 &>())), std::optional<render::Box>);
GIVES((model_texture_files(an<const std::filesystem::path &>())), std::vector<std::filesystem::path>);
GIVES((model_linked_files(an<const std::filesystem::path &>())), std::vector<std::filesystem::path>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/scans/assimp_model.hpp
USE(ScanFormat::obj);
USE(ScanFormat::stl);
GIVES((add_assimp_model(an<PreparedScan>(), an<ScanFormat>(), an<ModelBuilder &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/scans/ply_header.hpp
USE(PlyType::int8);
USE(PlyType::uint8);
USE(PlyType::int16);
USE(PlyType::uint16);
USE(PlyType::int32);
USE(PlyType::uint32);
USE(PlyType::float32);
USE(PlyType::float64);
FIRST(PlyProperty, name, std::string);
NEXT(PlyProperty, name, type, PlyType);
NEXT(PlyProperty, type, is_list, bool);
NEXT(PlyProperty, is_list, length_type, PlyType);
FIRST(PlyElement, name, std::string);
NEXT(PlyElement, name, count, std::size_t);
NEXT(PlyElement, count, properties, std::vector<PlyProperty>);
FIRST(PlyHeader, encoding, PlyHeader::Encoding);
NEXT(PlyHeader, encoding, elements, std::vector<PlyElement>);
NEXT(PlyHeader, elements, textures, std::vector<std::string>);
USE(PlyHeader::Encoding::text);
USE(PlyHeader::Encoding::little_endian);
USE(PlyHeader::Encoding::big_endian);
GIVES((take_ply_header(an<std::string_view &>())), PlyHeader);
GIVES((take_ply_value(an<std::string_view &>(), an<PlyType>(), an<PlyHeader::Encoding>())), double);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/scans/ply_model.hpp
GIVES((add_ply_model(an<std::string_view>(), an<ModelBuilder &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/scans/scan_text.hpp
FIRST(PreparedScan, content, std::string);
NEXT(PreparedScan, content, origin, glm::dvec3);
GIVES((prepare_obj(an<std::string_view>())), PreparedScan);
GIVES((prepare_stl(an<std::string_view>())), PreparedScan);
GIVES((is_binary_stl(an<std::string_view>())), bool);
GIVES((obj_material_names(an<const std::filesystem::path &>())), std::vector<std::string>);
GIVES((obj_picture_names(an<const std::filesystem::path &>())), std::vector<std::string>);
GIVES((read_material_file(an<const std::filesystem::path &>(), an<const std::string &>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/scans/text_scanning.hpp
GIVES((take_line(an<std::string_view &>())), std::string_view);
GIVES((take_word(an<std::string_view &>())), std::string_view);
GIVES((take_number(an<std::string_view &>())), std::optional<double>);
GIVES((without_byte_order_mark(an<std::string_view>())), std::string_view);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/models/texture_batch.hpp
USE(TextureBatch(an<int>()));
GIVES((an<TextureBatch&>().request(an<render::TextureMap &>(), an<const std::string &>(), an<render::PixelFormat>(), an<std::function<std::vector<unsigned char> ()>>())), void);
GIVES((an<TextureBatch&>().start()), void);
GIVES((an<TextureBatch&>().finish()), std::vector<std::string>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/codecs.hpp
FIRST(PictureHeader, size, glm::ivec2);
NEXT(PictureHeader, size, exif, Bytes);
NEXT(PictureHeader, exif, icc_profile, Bytes);
NEXT(PictureHeader, icc_profile, gamma, double);
NEXT(PictureHeader, gamma, cmyk, bool);
NEXT(PictureHeader, cmyk, inverted_inks, bool);
FIRST(StoredPixels, image, render::Image);
NEXT(StoredPixels, image, damage, std::string);
GIVES((jpeg_header(an<ByteView>())), PictureHeader);
GIVES((jpeg_pixels(an<ByteView>(), an<const PictureHeader &>(), an<glm::ivec2>())), StoredPixels);
GIVES((png_header(an<ByteView>())), PictureHeader);
GIVES((png_pixels(an<ByteView>())), StoredPixels);
GIVES((webp_header(an<ByteView>())), PictureHeader);
GIVES((webp_pixels(an<ByteView>(), an<const PictureHeader &>())), StoredPixels);
GIVES((blank_image(an<glm::ivec2>())), render::Image);
GIVES((blank_image(an<glm::ivec2>(), an<render::PixelFormat>())), render::Image);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/color_conversion.hpp
GIVES((convert_to_srgb(an<render::Image &>(), an<const PictureHeader &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/jpeg_writer.hpp
GIVES((encode_jpeg(an<const render::Image &>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/orientation.hpp
FIRST(PictureOrientation, mirror_x, bool);
NEXT(PictureOrientation, mirror_x, mirror_y, bool);
NEXT(PictureOrientation, mirror_y, transpose, bool);
GIVES((exif_orientation(an<ByteView>())), PictureOrientation);
GIVES((set_upright(an<render::Image>(), an<PictureOrientation>())), render::Image);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/picture_file.hpp
FIRST(LoadedPicture, image, render::Image);
NEXT(LoadedPicture, image, full_size, glm::ivec2);
NEXT(LoadedPicture, full_size, has_alpha, bool);
NEXT(LoadedPicture, has_alpha, warnings, std::vector<std::string>);
GIVES((load_picture(an<const std::filesystem::path &>())), LoadedPicture);
GIVES((load_picture(an<const std::filesystem::path &>(), an<int>())), LoadedPicture);
GIVES((probe_picture(an<const std::filesystem::path &>())), glm::ivec2);
GIVES((decode_texture(an<std::span<const uint8_t>>(), an<const std::filesystem::path &>(), an<render::PixelFormat>(), an<int>())), LoadedPicture);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/png_context.hpp
SAME(PngContext, std::unique_ptr<spng_ctx, void (*)(spng_ctx *)>);
GIVES((make_png_context(an<int>())), PngContext);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/png_writer.hpp
USE(PngAlpha::drop);
USE(PngAlpha::keep);
GIVES((write_png(an<const std::filesystem::path &>(), an<const render::Image &>())), void);
GIVES((write_png(an<const std::filesystem::path &>(), an<const render::Image &>(), an<PngAlpha>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/assets/pictures/shrinking.hpp
GIVES((size_within(an<glm::ivec2>(), an<int>())), glm::ivec2);
GIVES((shrunk_to(an<render::Image>(), an<glm::ivec2>())), render::Image);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/built_scene.hpp
FIRST(Facilities, tree, SceneTree &);
NEXT(Facilities, tree, typesetter, const Typesetter &);
NEXT(Facilities, typesetter, workers, Workers &);
NEXT(Facilities, workers, diagnostics, config::Diagnostics &);
NEXT(Facilities, diagnostics, store, std::shared_ptr<Store>);
NEXT(Facilities, store, memories, const std::map<std::string, Memory> &);
NEXT(Facilities, memories, demand, const Demand &);
FIRST(BuiltExhibit, spec, const ExhibitSpec &);
NEXT(BuiltExhibit, spec, site, Site);
NEXT(BuiltExhibit, site, exhibit, std::unique_ptr<Exhibit>);
NEXT(BuiltExhibit, exhibit, transcript, Transcript);
NEXT(BuiltExhibit, transcript, awake, bool);
USE(BuiltScene(an<const Facilities &>(), an<const Exhibition &>(), an<const SceneSpec &>()));
USE(BuiltScene(an<const Facilities &>(), an<const Exhibition &>(), an<const SceneSpec &>(), an<const std::shared_ptr<const PlanChunks> &>()));
GIVES((an<const BuiltScene&>().spec()), const SceneSpec &);
GIVES((an<const BuiltScene&>().layout()), const Layout &);
GIVES((an<const BuiltScene&>().environment()), const std::shared_ptr<const render::Environment> &);
GIVES((an<const BuiltScene&>().narrations()), const std::vector<Narration> &);
GIVES((an<BuiltScene&>().exhibits()), std::deque<BuiltExhibit> &);
GIVES((an<BuiltScene&>().follow_eye(an<const glm::vec3 &>(), an<const BuiltExhibit *>())), void);
GIVES((an<BuiltScene&>().update(an<const Moment &>())), void);
GIVES((an<BuiltScene&>().wake(an<BuiltExhibit &>())), void);
GIVES((an<BuiltScene&>().wake_all()), void);
GIVES((an<BuiltScene&>().keyboard_owner()), Exhibit *);
GIVES((an<const BuiltScene&>().plan_chunks()), std::shared_ptr<const PlanChunks>);
GIVES((an<BuiltScene&>().owner_of(an<NodeId>())), BuiltExhibit *);
GIVES((an<BuiltScene&>().handle(an<const pointers::PointerEvent &>())), std::optional<Request>);
GIVES((an<const BuiltScene&>().progress()), Progress);
GIVES((an<BuiltScene&>().show_progress()), void);
GIVES((an<BuiltScene&>().show_transcript(an<const BuiltExhibit &>(), an<double>(), an<double>())), void);
GIVES((an<BuiltScene&>().hide_labels()), void);
GIVES((an<BuiltScene&>().follow_text_size(an<const BuiltExhibit *>(), an<float>())), void);
GIVES((an<BuiltScene&>().hide_transcript()), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/cache/archive.hpp
}}
namespace vitrine::render { void UNIQUE(use)() {  // exhibits/cache/archive.hpp
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/cache/archive.hpp
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/cache/disk_cache.hpp
SAME(Digest, std::array<uint64_t, 2>);
GIVES((digest_of_bytes(an<std::string_view>())), Digest);
USE(DiskCache());
USE(DiskCache(an<std::filesystem::path>(), an<uintmax_t>(), an<std::string>()));
GIVES((an<DiskCache&>().set_limit(an<uintmax_t>())), void);
GIVES((an<const DiskCache&>().is_on()), bool);
GIVES((an<const DiskCache&>().read(an<const Digest &>())), std::optional<std::string>);
GIVES((an<DiskCache&>().write(an<const Digest &>(), an<std::string>())), void);
GIVES((an<DiskCache&>().content_of(an<const std::filesystem::path &>())), Digest);
GIVES((DiskCache::program_version()), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/cache/prepared.hpp
FIRST(Source, file, std::filesystem::path);
NEXT(Source, file, states, FileStates);
NEXT(Source, states, content, Digest);
GIVES((source_of(an<DiskCache &>(), an<const std::filesystem::path &>(), an<FileStates>())), Source);
GIVES((prepared_model(an<DiskCache &>(), an<const Source &>(), an<const glm::mat3 &>(), an<Grade>())), GradedModel);
FIRST(GradedPicture, texture, std::shared_ptr<const render::Texture>);
NEXT(GradedPicture, texture, full_size, glm::ivec2);
NEXT(GradedPicture, full_size, warnings, std::vector<std::string>);
GIVES((prepared_picture(an<DiskCache &>(), an<const Source &>(), an<int>())), GradedPicture);
GIVES((prepared_stage(an<DiskCache &>(), an<const StagePlan &>())), Stage);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/check.hpp
FIRST(CheckReport, scenes, std::size_t);
NEXT(CheckReport, scenes, exhibits, std::size_t);
NEXT(CheckReport, exhibits, memory_bytes, std::size_t);
NEXT(CheckReport, memory_bytes, narrations, std::vector<NarrationSpec>);
GIVES((check_exhibition(an<const std::filesystem::path &>(), an<config::Diagnostics &>())), CheckReport);
GIVES((check_exhibition(an<const std::filesystem::path &>(), an<config::Diagnostics &>(), an<const Reading &>())), CheckReport);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/description.hpp
FIRST(Description, formula, std::optional<maths::Formula>);
NEXT(Description, formula, conditions, std::vector<maths::Formula>);
NEXT(Description, conditions, values, maths::Parameters);
NEXT(Description, values, notes, std::vector<RichText>);
NEXT(Description, notes, half_view, std::optional<glm::vec2>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/exhibit.hpp
DERIVES(CommandError, std::runtime_error);
FIRST(Moment, seconds, double);
NEXT(Moment, seconds, eye, glm::vec3);
NEXT(Moment, eye, text_scale, float);
USE(EditKey::left);
USE(EditKey::right);
USE(EditKey::home);
USE(EditKey::end);
USE(EditKey::backspace);
USE(EditKey::erase);
USE(EditKey::enter);
USE(EditKey::escape);
HEIR(Exhibit, auto inspect(nlohmann::json &) const -> void override; auto describe(Description &) const -> void override; auto update(const Moment &) -> void override; auto at_rest() const -> bool override; auto on_pointer(const pointers::PointerEvent &) -> std::optional<Request> override; auto on_focus(bool) -> void override; auto wants_keyboard() const -> bool override; auto on_text(std::string_view) -> void override; auto on_key(EditKey) -> void override; auto memory() const -> Memory override; auto take_state(const std::any &, double) -> void override; auto set_param(std::string_view, double) -> void override; auto export_mesh(const std::filesystem::path &) const -> void override; auto mesh_once() const -> std::size_t override;);
GIVES((an<const Exhibit&>().inspect(an<nlohmann::json &>())), void);
GIVES((an<const Exhibit&>().describe(an<Description &>())), void);
GIVES((an<Exhibit&>().update(an<const Moment &>())), void);
GIVES((an<const Exhibit&>().at_rest()), bool);
GIVES((an<Exhibit&>().on_pointer(an<const pointers::PointerEvent &>())), std::optional<Request>);
GIVES((an<Exhibit&>().on_focus(an<bool>())), void);
GIVES((an<const Exhibit&>().wants_keyboard()), bool);
GIVES((an<Exhibit&>().on_text(an<std::string_view>())), void);
GIVES((an<Exhibit&>().on_key(an<EditKey>())), void);
GIVES((an<const Exhibit&>().memory()), Memory);
GIVES((an<Exhibit&>().take_state(an<const std::any &>(), an<double>())), void);
GIVES((an<Exhibit&>().set_param(an<std::string_view>(), an<double>())), void);
GIVES((an<const Exhibit&>().export_mesh(an<const std::filesystem::path &>())), void);
GIVES((an<const Exhibit&>().mesh_once()), std::size_t);
GIVES((report_piece(an<nlohmann::json &>(), an<const render::Box &>(), an<std::size_t>())), void);
FIRST(Surroundings, typesetter, const Typesetter &);
NEXT(Surroundings, typesetter, surround, Surround);
NEXT(Surroundings, surround, exhibit_count, std::size_t);
NEXT(Surroundings, exhibit_count, cramped, bool);
HEIR(Blueprint, auto space(const Surroundings &) const -> Space override; auto build(Site &, const Surroundings &) const -> std::unique_ptr<Exhibit> override; auto prepare(Store &, const Surroundings &) const -> std::shared_ptr<const void> override; auto read_step(const config::Table &, const std::any &) const -> std::any override; auto check(const Surroundings &, config::Diagnostics &) const -> std::size_t override;);
GIVES((an<const Blueprint&>().space(an<const Surroundings &>())), Space);
GIVES((an<const Blueprint&>().build(an<Site &>(), an<const Surroundings &>())), std::unique_ptr<Exhibit>);
GIVES((an<const Blueprint&>().prepare(an<Store &>(), an<const Surroundings &>())), std::shared_ptr<const void>);
GIVES((an<const Blueprint&>().read_step(an<const config::Table &>(), an<const std::any &>())), std::any);
GIVES((an<const Blueprint&>().check(an<const Surroundings &>(), an<config::Diagnostics &>())), std::size_t);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/exhibition.hpp
FIRST(ExhibitSpec, id, std::string);
NEXT(ExhibitSpec, id, kind, std::string);
NEXT(ExhibitSpec, kind, place, config::SourcePlace);
NEXT(ExhibitSpec, place, caption, Caption);
NEXT(ExhibitSpec, caption, alt, std::string);
NEXT(ExhibitSpec, alt, position, std::optional<glm::vec2>);
NEXT(ExhibitSpec, position, yaw, std::optional<float>);
NEXT(ExhibitSpec, yaw, room, RoomWish);
NEXT(ExhibitSpec, room, narration, NarrationSpec);
NEXT(ExhibitSpec, narration, blueprint, std::shared_ptr<const Blueprint>);
FIRST(SceneSpec, id, std::string);
NEXT(SceneSpec, id, place, config::SourcePlace);
NEXT(SceneSpec, place, title, std::string);
NEXT(SceneSpec, title, tab, std::string);
NEXT(SceneSpec, tab, text, std::string);
NEXT(SceneSpec, text, mode, std::optional<std::string>);
NEXT(SceneSpec, mode, surround, Surround);
NEXT(SceneSpec, surround, floor_size, std::optional<glm::vec2>);
NEXT(SceneSpec, floor_size, plan, std::shared_ptr<const FloorPlan>);
NEXT(SceneSpec, plan, visitor_position, std::optional<glm::vec2>);
NEXT(SceneSpec, visitor_position, visitor_yaw, std::optional<float>);
NEXT(SceneSpec, visitor_yaw, remember, bool);
NEXT(SceneSpec, remember, settings, config::Settings);
NEXT(SceneSpec, settings, obstacles, std::vector<Furniture>);
NEXT(SceneSpec, obstacles, exhibits, std::vector<ExhibitSpec>);
GIVES((an<const SceneSpec&>().uses_coordinates()), bool);
FIRST(Reading, language, std::string);
NEXT(Reading, language, kinds, std::vector<Kind>);
NEXT(Reading, kinds, tabs, bool);
FIRST(Exhibition, path, std::filesystem::path);
NEXT(Exhibition, path, title, std::string);
NEXT(Exhibition, title, scenes, std::vector<SceneSpec>);
NEXT(Exhibition, scenes, reading, Reading);
NEXT(Exhibition, reading, languages, std::vector<Language>);
NEXT(Exhibition, languages, language, Language);
NEXT(Exhibition, language, prompts, Prompts);
NEXT(Exhibition, prompts, tours, std::vector<Tour>);
GIVES((an<const Exhibition&>().find_scene(an<std::string_view>())), const SceneSpec *);
GIVES((an<const Exhibition&>().language_problem(an<std::string_view>())), std::optional<std::string>);
GIVES((read_exhibition(an<const std::filesystem::path &>(), an<config::Diagnostics &>())), std::optional<Exhibition>);
GIVES((read_exhibition(an<const std::filesystem::path &>(), an<config::Diagnostics &>(), an<const Reading &>())), std::optional<Exhibition>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/framing.hpp
GIVES((centred_view(an<const camera::Pose &>(), an<const glm::vec2 &>())), render::View);
GIVES((view_of_piece(an<camera::Pose>(), an<const render::Box &>(), an<bool>())), render::View);
GIVES((size_of_still(an<const render::View &>(), an<int>())), glm::ivec2);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/gathering.hpp
SAME(Photographer, std::function<Still (const render::DrawList &, const render::View &)>);
GIVES((gather_handout(an<Venue &>(), an<const Photographer &>())), Handout);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/handout.hpp
FIRST(Still, address, std::string);
NEXT(Still, address, size, glm::ivec2);
NEXT(Still, size, alt, std::string);
FIRST(HandoutEntry, anchor, std::string);
NEXT(HandoutEntry, anchor, kicker, std::string);
NEXT(HandoutEntry, kicker, caption, Caption);
NEXT(HandoutEntry, caption, is_wall_text, bool);
NEXT(HandoutEntry, is_wall_text, still, Still);
NEXT(HandoutEntry, still, description, Description);
NEXT(HandoutEntry, description, transcript, std::string);
FIRST(HandoutSection, anchor, std::string);
NEXT(HandoutSection, anchor, is_tour, bool);
NEXT(HandoutSection, is_tour, title, std::string);
NEXT(HandoutSection, title, text, std::string);
NEXT(HandoutSection, text, overview, std::optional<Still>);
NEXT(HandoutSection, overview, entries, std::vector<HandoutEntry>);
FIRST(Handout, title, std::string);
NEXT(Handout, title, text, std::string);
NEXT(Handout, text, cover, Still);
NEXT(Handout, cover, language, Language);
NEXT(Handout, language, prompts, Prompts);
NEXT(Handout, prompts, sections, std::vector<HandoutSection>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/handout_folder.hpp
USE(HandoutFolder(an<std::filesystem::path>()));
GIVES((an<HandoutFolder&>().add_still(an<const render::Image &>())), std::string);
GIVES((an<HandoutFolder&>().write_page(an<std::string_view>())), void);
GIVES((an<const HandoutFolder&>().page()), std::filesystem::path);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/html.hpp
GIVES((escaped(an<std::string_view>())), std::string);
GIVES((prose_html(an<std::string_view>(), an<int>())), std::string);
GIVES((prose_html(an<std::string_view>(), an<int>(), an<std::size_t>())), std::string);
GIVES((rich_html(an<const RichText &>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/mathml.hpp
GIVES((mathml(an<const maths::Formula &>())), std::string);
GIVES((mathml(an<const maths::Formula &>(), an<const maths::Parameters &>())), std::string);
GIVES((mathml_of_values(an<const maths::Parameters &>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/handout/page.hpp
USE(page_signature);
GIVES((handout_page(an<const Handout &>())), std::string);
GIVES((page_style()), std::string_view);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/annotations.hpp
FIRST(Annotation, at, glm::dvec3);
NEXT(Annotation, at, text, std::string);
NEXT(Annotation, text, place, config::SourcePlace);
GIVES((read_annotations(an<const config::Value &>())), std::vector<Annotation>);
USE(AnnotationPins(an<Site &>(), an<const ModelStand &>(), an<const std::vector<Annotation> &>(), an<const glm::dmat4 &>()));
GIVES((an<AnnotationPins&>().show_labels(an<bool>())), void);
GIVES((an<AnnotationPins&>().follow(an<const glm::mat4 &>(), an<const glm::vec3 &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/framing.hpp
GIVES((half_view()), glm::vec2);
GIVES((legible_size(an<float>())), float);
GIVES((theme_of(an<Surround>())), Theme);
GIVES((placard_style(an<const Caption &>(), an<float>(), an<Surround>())), CardStyle);
GIVES((check_placard(an<const Typesetter &>(), an<const Caption &>(), an<const CardStyle &>(), an<const config::SourcePlace &>(), an<config::Diagnostics &>())), void);
GIVES((moved_to(an<const glm::vec3 &>())), glm::mat4);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/model.hpp
GIVES((read_model(an<const config::Table &>(), an<Basics &>())), std::shared_ptr<const Blueprint>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/model_exhibit.hpp
FIRST(MountedModel, fitted, Attempt<std::shared_ptr<const FittedModel>>);
NEXT(MountedModel, fitted, label, std::shared_ptr<const Card>);
DERIVES(ModelExhibit, Exhibit);
USE(ModelExhibit(an<Site &>(), an<const ModelKeys &>(), an<const ModelStand &>(), an<const MountedModel *>()));
GIVES((an<const ModelExhibit&>().inspect(an<nlohmann::json &>())), void);
GIVES((an<const ModelExhibit&>().describe(an<Description &>())), void);
GIVES((an<ModelExhibit&>().update(an<const Moment &>())), void);
GIVES((an<const ModelExhibit&>().at_rest()), bool);
GIVES((an<ModelExhibit&>().on_pointer(an<const pointers::PointerEvent &>())), std::optional<Request>);
GIVES((an<ModelExhibit&>().on_focus(an<bool>())), void);
GIVES((an<const ModelExhibit&>().memory()), Memory);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/model_fitting.hpp
FIRST(ModelKeys, basics, Basics);
NEXT(ModelKeys, basics, sizing, ModelSizing);
NEXT(ModelKeys, sizing, rotation, glm::mat3);
NEXT(ModelKeys, rotation, animate, bool);
NEXT(ModelKeys, animate, annotations, std::vector<Annotation>);
DERIVES(StoredModel, GradedModel);
FIELD(StoredModel, source, Source);
FIELD(StoredModel, grade, Grade);
GIVES((model_source(an<Store &>(), an<const ModelKeys &>())), Source);
GIVES((stored_model(an<Store &>(), an<const Source &>(), an<const ModelKeys &>(), an<Grade>())), std::shared_ptr<const StoredModel>);
GIVES((held_model_grade(an<const Store &>(), an<const ModelKeys &>())), std::optional<Grade>);
FIRST(FittedModel, model, std::shared_ptr<const StoredModel>);
NEXT(FittedModel, model, shown_from_model, glm::dmat4);
NEXT(FittedModel, shown_from_model, box, render::Box);
NEXT(FittedModel, box, warning, std::string);
GIVES((an<const FittedModel&>().shown_from_file()), glm::dmat4);
GIVES((stored_fitting(an<Store &>(), an<const std::shared_ptr<const StoredModel> &>(), an<const ModelKeys &>(), an<const ModelStand &>())), std::shared_ptr<const FittedModel>);
GIVES((report_fitting(an<const ModelKeys &>(), an<const FittedModel &>(), an<config::Diagnostics &>())), void);
FIRST(ModelLighting, fitted, std::shared_ptr<const FittedModel>);
NEXT(ModelLighting, fitted, plinth, Furniture);
NEXT(ModelLighting, plinth, to_light, glm::vec3);
NEXT(ModelLighting, to_light, animate, bool);
GIVES((an<const ModelLighting&>().operator==(an<const ModelLighting &>())), bool);
FIRST(ModelShadows, parts, std::vector<render::Part>);
NEXT(ModelShadows, parts, on_plinth, render::Part);
GIVES((stored_shadows(an<Store &>(), an<const ModelLighting &>())), std::shared_ptr<const ModelShadows>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/model_stand.hpp
FIRST(ModelSizing, height, std::optional<float>);
NEXT(ModelSizing, height, metres_per_unit, std::optional<float>);
GIVES((an<const ModelSizing&>().given()), bool);
GIVES((an<const ModelSizing&>().operator==(an<const ModelSizing &>())), bool);
USE(longest_model_side);
GIVES((given_scale(an<const ModelSizing &>(), an<const glm::vec3 &>())), std::optional<float>);
GIVES((fitted_scale(an<const glm::vec3 &>())), float);
FIRST(ModelStand, piece_size, glm::vec3);
NEXT(ModelStand, piece_size, plinth, Furniture);
NEXT(ModelStand, plinth, distance, float);
NEXT(ModelStand, distance, label, CardStyle);
NEXT(ModelStand, label, label_foot, glm::vec3);
GIVES((an<const ModelStand&>().space()), Space);
GIVES((stand_for(an<const glm::vec3 &>(), an<const Caption &>(), an<Surround>())), ModelStand);
GIVES((lectern_part(an<float>(), an<const glm::vec2 &>())), render::Part);
GIVES((lectern_parts(an<const ModelStand &>(), an<const render::Part &>(), an<const Card &>())), std::vector<render::Part>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/picture.hpp
GIVES((read_picture(an<const config::Table &>(), an<Basics &>())), std::shared_ptr<const Blueprint>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/piece_file.hpp
GIVES((report_on_file(an<const Basics &>(), an<config::Severity>(), an<const std::string &>(), an<config::Diagnostics &>())), void);
GIVES((placeholder_card(an<const Typesetter &>(), an<const Basics &>(), an<const std::string &>(), an<const glm::vec2 &>())), Card);
GIVES((stored_placard(an<Store &>(), an<const Typesetter &>(), an<const Caption &>(), an<const CardStyle &>())), std::shared_ptr<const Card>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/registry.hpp
FIRST(Basics, kind, std::string);
NEXT(Basics, kind, caption, Caption);
NEXT(Basics, caption, file, std::filesystem::path);
NEXT(Basics, file, place, config::SourcePlace);
NEXT(Basics, place, file_problem, std::string);
NEXT(Basics, file_problem, prompts, Prompts);
FIRST(Kind, name, std::string_view);
NEXT(Kind, name, read, std::shared_ptr<const Blueprint> (*)(const config::Table &, Basics &));
NEXT(Kind, read, needs_file, bool);
GIVES((all_kinds()), std::span<const Kind>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/turntable.hpp
GIVES((an<Turntable&>().on_pointer(an<const pointers::PointerEvent &>(), an<float>())), void);
GIVES((an<Turntable&>().advance(an<double>())), bool);
GIVES((an<const Turntable&>().at_rest()), bool);
GIVES((an<const Turntable&>().rotation()), glm::quat);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/kinds/wall_text.hpp
GIVES((read_wall_text(an<const config::Table &>(), an<Basics &>())), std::shared_ptr<const Blueprint>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/language/language.hpp
FIRST(Language, tag, std::string);
NEXT(Language, tag, name, std::string);
NEXT(Language, name, right_to_left, bool);
GIVES((an<const Language&>().operator==(an<const Language &>())), bool);
GIVES((describe_language(an<const std::string &>())), Language);
GIVES((is_known_language(an<const std::string &>())), bool);
GIVES((starts_right_to_left(an<std::string_view>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/language/prompts.hpp
FIRST(Prompt, name, std::string_view);
NEXT(Prompt, name, english, std::string_view);
GIVES((all_prompts()), std::span<const Prompt>);
GIVES((slots_of(an<std::string_view>())), std::vector<std::string>);
SAME(Prompts::ByEnglish, std::map<std::string, std::string, std::less<>>);
USE(Prompts());
USE(Prompts(an<Prompts::ByEnglish>(), an<bool>()));
GIVES((an<const Prompts&>().named(an<std::string_view>())), std::string);
GIVES((an<const Prompts&>().right_to_left()), bool);
GIVES((an<const Prompts&>().operator==(an<const Prompts &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/draft.hpp
USE(half_turn);
USE(panel_thickness);
FIRST(Run, frame, Placement);
NEXT(Run, frame, from, float);
NEXT(Run, from, to, float);
NEXT(Run, to, cutaway, std::optional<glm::vec4>);
NEXT(Run, cutaway, reluctance, float);
GIVES((an<const Run&>().length()), float);
FIELD(Draft, brief, const Brief *);
FIELD(Draft, floor_size, glm::vec2);
FIELD(Draft, room, Placement);
FIELD(Draft, half_room, glm::vec2);
FIELD(Draft, start, glm::vec2);
FIELD(Draft, berths, std::vector<std::optional<Berth>>);
FIELD(Draft, title, std::optional<TitleBerth>);
FIELD(Draft, furniture, std::vector<Furniture>);
FIELD(Draft, claims, std::vector<Patch>);
USE(Draft(an<const Brief &>(), an<const glm::vec2 &>()));
GIVES((an<Draft&>().add(an<const Furniture &>())), void);
GIVES((an<Draft&>().settle(an<std::size_t>(), an<Berth>())), void);
GIVES((an<const Draft&>().on_floor(an<const Patch &>())), bool);
GIVES((an<const Draft&>().is_free(an<const Patch &>())), bool);
GIVES((an<const Draft&>().free_parts(an<const Run &>(), an<float>(), an<float>())), std::vector<Run>);
GIVES((an<const Draft&>().walls()), std::array<Run, 4>);
GIVES((on_panel(an<Space>())), Space);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/faults.hpp
FIRST(LayoutFault, kind, LayoutFault::Kind);
NEXT(LayoutFault, kind, berth, std::size_t);
NEXT(LayoutFault, berth, other, std::size_t);
USE(LayoutFault::Kind::overlaps_exhibit);
USE(LayoutFault::Kind::overlaps_obstacle);
USE(LayoutFault::Kind::off_the_floor);
USE(LayoutFault::Kind::unreachable);
GIVES((find_overlaps(an<const Brief &>(), an<const Layout &>())), std::vector<std::optional<LayoutFault>>);
GIVES((find_faults(an<const Brief &>(), an<const Layout &>())), std::vector<LayoutFault>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/layout.hpp
FIRST(Wish, space, Space);
NEXT(Wish, space, position, std::optional<glm::vec2>);
NEXT(Wish, position, yaw, std::optional<float>);
NEXT(Wish, yaw, elevation, std::optional<float>);
GIVES((lift_for(an<const Wish &>())), float);
FIRST(Brief, surround, Surround);
NEXT(Brief, surround, floor_size, std::optional<glm::vec2>);
NEXT(Brief, floor_size, visitor_position, std::optional<glm::vec2>);
NEXT(Brief, visitor_position, visitor_yaw, std::optional<float>);
NEXT(Brief, visitor_yaw, obstacles, std::vector<Furniture>);
NEXT(Brief, obstacles, wishes, std::vector<Wish>);
NEXT(Brief, wishes, title_size, std::optional<glm::vec2>);
NEXT(Brief, title_size, has_tabs, bool);
FIRST(Berth, space, Space);
NEXT(Berth, space, placement, Placement);
NEXT(Berth, placement, cutaway, std::optional<glm::vec4>);
NEXT(Berth, cutaway, viewpoint, camera::Viewpoint);
FIRST(TitleBerth, placement, Placement);
NEXT(TitleBerth, placement, centre_height, float);
NEXT(TitleBerth, centre_height, scale, float);
NEXT(TitleBerth, scale, cutaway, std::optional<glm::vec4>);
FIRST(TabsBerth, placement, Placement);
NEXT(TabsBerth, placement, foot_height, float);
NEXT(TabsBerth, foot_height, depth, float);
NEXT(TabsBerth, depth, slant, float);
FIRST(Layout, plan, StagePlan);
NEXT(Layout, plan, berths, std::vector<Berth>);
NEXT(Layout, berths, title, std::optional<TitleBerth>);
NEXT(Layout, title, tabs, TabsBerth);
NEXT(Layout, tabs, area, camera::WalkableArea);
NEXT(Layout, area, opening, Opening);
USE(tabs_distance);
GIVES((lay_out(an<const Brief &>())), Layout);
GIVES((furnish(an<Layout &>(), an<const Brief &>(), an<const camera::Extent &>())), void);
GIVES((furnish(an<Layout &>(), an<const Brief &>(), an<const camera::Extent &>(), an<std::vector<camera::Footprint>>(), an<std::optional<float>>())), void);
GIVES((subject_of(an<const Berth &>())), Subject);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/opening.hpp
FIRST(Opening, start, camera::Pose);
NEXT(Opening, start, orbit_eye, glm::dvec3);
NEXT(Opening, orbit_eye, orbit_centre, glm::dvec3);
NEXT(Opening, orbit_centre, greatest_orbit_distance, double);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/patch.hpp
FIRST(Patch, frame, Placement);
NEXT(Patch, frame, min, glm::vec2);
NEXT(Patch, min, max, glm::vec2);
GIVES((an<const Patch&>().grown(an<float>())), Patch);
GIVES((to_local(an<const Placement &>(), an<const glm::vec2 &>())), glm::vec2);
GIVES((within(an<const Placement &>(), an<const Placement &>())), Placement);
GIVES((within(an<const Placement &>(), an<Furniture>())), Furniture);
GIVES((yaw_towards(an<const glm::vec2 &>())), float);
GIVES((patch_of(an<const Furniture &>())), Patch);
GIVES((patch_of(an<const render::Box &>(), an<const Placement &>())), Patch);
GIVES((sight_lane(an<const Space &>(), an<const Placement &>())), Patch);
GIVES((bounds_in(an<const Placement &>(), an<const Patch &>())), Patch);
GIVES((overlap(an<const Patch &>(), an<const Patch &>())), bool);
GIVES((floor_for(an<const Patch &>())), glm::vec2);
GIVES((footprint_of(an<const Furniture &>())), camera::Footprint);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/space.hpp
USE(Mounting::standing);
USE(Mounting::hung);
USE(Mounting::lettering);
FIRST(Space, mounting, Mounting);
NEXT(Space, mounting, piece, render::Box);
NEXT(Space, piece, extent, render::Box);
NEXT(Space, extent, furniture, std::vector<Furniture>);
NEXT(Space, furniture, barriers, std::vector<Furniture>);
NEXT(Space, barriers, view_spot, glm::vec2);
NEXT(Space, view_spot, view_target, glm::vec3);
FIRST(Placement, position, glm::vec2);
NEXT(Placement, position, yaw, float);
NEXT(Placement, yaw, lift, float);
GIVES((an<const Placement&>().front()), glm::vec2);
GIVES((an<const Placement&>().to_world(an<const glm::vec2 &>())), glm::vec2);
GIVES((an<const Placement&>().to_world(an<const glm::vec3 &>())), glm::vec3);
GIVES((an<const Placement&>().matrix()), glm::mat4);
USE(design_eye_height);
USE(design_body_radius);
USE(design_step_height);
USE(design_fov);
USE(design_aspect);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/spacing.hpp
FIRST(Slot, run, std::size_t);
NEXT(Slot, run, left, float);
GIVES((fits_in_order(an<std::span<const float>>(), an<std::span<const Run>>(), an<float>())), bool);
GIVES((space_evenly(an<std::span<const float>>(), an<std::span<const Run>>(), an<float>())), std::vector<Slot>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/layout/steps.hpp
FIRST(Allowance, gap, float);
NEXT(Allowance, gap, walls, int);
NEXT(Allowance, walls, partitions, bool);
GIVES((an<const Allowance&>().crowded()), bool);
GIVES((pin_positioned(an<Draft &>())), void);
GIVES((letter_title_on_wall(an<Draft &>(), an<bool>())), void);
GIVES((stand_title_near_start(an<Draft &>())), void);
GIVES((title_stand(an<const glm::vec2 &>(), an<float>())), Space);
GIVES((stand_title(an<Draft &>(), an<const Placement &>(), an<float>())), void);
GIVES((hang_in_order(an<Draft &>(), an<std::span<const std::size_t>>(), an<const Allowance &>())), std::optional<Patch>);
GIVES((stand_in_rows(an<Draft &>(), an<std::span<const std::size_t>>(), an<const Patch &>(), an<const Allowance &>())), bool);
GIVES((stand_in_arc(an<Draft &>(), an<std::span<const std::size_t>>())), bool);
GIVES((add_benches(an<Draft &>())), void);
GIVES((is_hidden_from(an<const Berth &>(), an<const glm::dvec2 &>(), an<const camera::WalkableArea &>())), bool);
GIVES((clear_viewpoint(an<const Berth &>(), an<const camera::WalkableArea &>())), camera::Viewpoint);
GIVES((choose_opening(an<const Draft &>(), an<const Layout &>())), Opening);
GIVES((tabs_ahead_of(an<const camera::Pose &>())), TabsBerth);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/constraint.hpp
FIRST(LagrangePoint, position, glm::dvec3);
NEXT(LagrangePoint, position, multiplier, double);
NEXT(LagrangePoint, multiplier, least, bool);
NEXT(LagrangePoint, least, greatest, bool);
FIRST(ConstrainedExtrema, curve, Curves);
NEXT(ConstrainedExtrema, curve, points, std::vector<LagrangePoint>);
NEXT(ConstrainedExtrema, points, constant, bool);
GIVES((find_constrained_extrema(an<const Surface &>(), an<const Function &>())), ConstrainedExtrema);
GIVES((project_onto_constraint(an<const Function &>(), an<const Curves &>(), an<const glm::dvec2 &>())), std::optional<glm::dvec2>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/contour.hpp
SAME(Placement, std::function<glm::vec<3, double> (const glm::vec<3, double> &)>);
GIVES((contour(an<const Function &>(), an<const Region &>(), an<const Placement &>(), an<const Surface &>())), Curves);
GIVES((contour(an<const Function &>(), an<const Region &>(), an<const Placement &>(), an<const Surface &>(), an<const Patch *>())), Curves);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/critical_points.hpp
USE(CriticalType::minimum);
USE(CriticalType::maximum);
USE(CriticalType::saddle);
USE(CriticalType::inconclusive);
GIVES((name_of(an<CriticalType>())), std::string_view);
FIRST(CriticalPoint, position, glm::dvec3);
NEXT(CriticalPoint, position, type, CriticalType);
NEXT(CriticalPoint, type, hessian, glm::dmat2);
NEXT(CriticalPoint, hessian, differentiable, bool);
FIRST(CriticalCurve, lines, std::vector<Polyline>);
FIRST(CriticalSet, points, std::vector<CriticalPoint>);
NEXT(CriticalSet, points, curves, std::vector<CriticalCurve>);
NEXT(CriticalSet, curves, flat_regions, std::vector<Polyline>);
GIVES((find_critical_points(an<const Surface &>())), CriticalSet);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/probe.hpp
USE(Tangency::plane);
USE(Tangency::undefined);
USE(Tangency::corner);
USE(Tangency::vertical);
FIRST(Probe, tangency, Tangency);
NEXT(Probe, tangency, position, glm::dvec3);
NEXT(Probe, position, jet, Jet);
NEXT(Probe, jet, normal, glm::dvec3);
GIVES((probe(an<const Surface &>(), an<const glm::dvec3 &>())), Probe);
GIVES((project_onto_surface(an<const Surface &>(), an<const glm::dvec3 &>())), std::optional<glm::dvec3>);
GIVES((quadratic_approximation(an<const Surface &>(), an<const glm::dvec2 &>())), std::optional<Surface>);
GIVES((quadratic_approximation(an<const Surface &>(), an<const glm::dvec2 &>(), an<std::optional<double>>())), std::optional<Surface>);
GIVES((tangent_plane_equation(an<const Surface &>(), an<const Probe &>())), std::vector<FormulaRun>);
GIVES((quadratic_equation(an<const Probe &>())), std::vector<FormulaRun>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/sections.hpp
GIVES((cross_section(an<const Surface &>(), an<int>(), an<double>())), Curves);
GIVES((level_curves(an<const Surface &>(), an<double>())), Curves);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/stationary.hpp
SAME(SiteFilter, std::function<bool (const glm::vec<3, double> &)>);
GIVES((find_stationary(an<const Function &>(), an<const Region &>(), an<const SiteFilter &>())), CriticalSet);
GIVES((find_stationary(an<const Function &>(), an<const Region &>(), an<const SiteFilter &>(), an<std::optional<double>>())), CriticalSet);
GIVES((settle_on_stationary(an<const Function &>(), an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), std::optional<CriticalPoint>);
GIVES((settle_on_tip(an<const Function &>(), an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), std::optional<CriticalPoint>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/analysis/ticks.hpp
FIRST(Tick, value, double);
NEXT(Tick, value, label, std::string);
GIVES((nice_step(an<double>(), an<int>())), double);
GIVES((nice_ticks(an<const Range &>())), std::vector<Tick>);
GIVES((nice_ticks(an<const Range &>(), an<int>())), std::vector<Tick>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/batch.hpp
GIVES((padded_length(an<std::size_t>())), std::size_t);
USE(Batch(an<const Tape &>(), an<std::size_t>()));
GIVES((an<Batch&>().run(an<std::span<const double *const>>(), an<std::size_t>())), void);
GIVES((an<Batch&>().run(an<std::span<const glm::dvec3>>())), void);
GIVES((an<const Batch&>().output(an<std::size_t>())), const double *);
GIVES((negative_bits(an<const double *>(), an<std::size_t>())), uint64_t);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/binding.hpp
USE(Binding::sum);
USE(Binding::product);
USE(Binding::sign);
USE(Binding::power);
USE(Binding::atom);
GIVES((binding_of(an<const Term &>())), Binding);
GIVES((first_factor(an<const Term &>())), const Term &);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/characters.hpp
FIRST(PlainText, bytes, std::string);
NEXT(PlainText, bytes, positions, std::vector<std::size_t>);
GIVES((plain_text(an<std::string_view>())), PlainText);
GIVES((is_digit(an<char>())), bool);
GIVES((is_letter(an<char>())), bool);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/compiler.hpp
FIRST(Scope, parameters, const Parameters &);
NEXT(Scope, parameters, variables, std::map<std::string, uint32_t, std::less<>>);
GIVES((scope_of(an<TapeBuilder &>(), an<const Parameters &>(), an<const std::vector<std::string> &>())), Scope);
GIVES((compile(an<TapeBuilder &>(), an<const Term &>(), an<const Scope &>())), uint32_t);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/formula.hpp
USE(max_formula_length);
USE(max_formula_nesting);
SAME(Parameters, std::map<std::string, double, std::less<>>);
DERIVES(FormulaError, std::runtime_error);
USE(FormulaError(an<const std::string &>(), an<std::size_t>()));
GIVES((an<const FormulaError&>().position()), std::size_t);
FIRST(FormulaRun, text, std::string);
NEXT(FormulaRun, text, italic, bool);
NEXT(FormulaRun, italic, level, FormulaRun::Level);
USE(FormulaRun::Level::baseline);
USE(FormulaRun::Level::raised);
USE(FormulaRun::Level::lowered);
GIVES((an<const FormulaRun&>().operator==(an<const FormulaRun &>())), bool);
USE(Formula(an<std::string_view>()));
USE(Formula(an<std::string_view>(), an<const Parameters &>()));
GIVES((an<const Formula&>().text()), const std::string &);
GIVES((an<const Formula&>().read_as()), std::string);
GIVES((an<const Formula&>().names()), std::vector<std::string>);
GIVES((an<const Formula&>().display()), std::vector<FormulaRun>);
GIVES((an<const Formula&>().display(an<const Parameters &>())), std::vector<FormulaRun>);
GIVES((an<const Formula&>().with_values(an<const Parameters &>())), Syntax);
GIVES((an<const Formula&>().evaluate()), double);
GIVES((an<const Formula&>().evaluate(an<const Parameters &>())), double);
GIVES((an<const Formula&>().syntax()), const Syntax &);
GIVES((read_constant(an<std::string_view>())), double);
GIVES((read_constant(an<std::string_view>(), an<const Parameters &>())), double);
GIVES((display_number(an<double>())), std::string);
GIVES((display_number(an<double>(), an<int>())), std::string);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/function.hpp
FIRST(Jet, value, double);
NEXT(Jet, value, gradient, glm::dvec3);
NEXT(Jet, gradient, hessian, glm::dmat3);
USE(Function(an<const Formula &>()));
USE(Function(an<const Formula &>(), an<const Parameters &>(), an<const std::vector<std::string> &>()));
USE(Function(an<const Tape &>()));
GIVES((an<const Function&>().operator()(an<const glm::dvec3 &>())), double);
GIVES((an<const Function&>().jet(an<const glm::dvec3 &>())), Jet);
GIVES((an<const Function&>().over(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), Interval);
GIVES((an<const Function&>().values(an<std::span<const glm::dvec3>>())), std::vector<double>);
GIVES((an<const Function&>().gradients(an<std::span<const glm::dvec3>>())), std::vector<glm::dvec3>);
GIVES((an<const Function&>().tape()), const Tape &);
GIVES((an<const Function&>().gradient_tape()), const Tape &);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/interval.hpp
USE(Regularity::smooth);
USE(Regularity::creased);
USE(Regularity::broken);
USE(Regularity::undefined);
FIRST(Interval, low, double);
NEXT(Interval, low, high, double);
NEXT(Interval, high, regularity, Regularity);
GIVES((an<const Interval&>().contains(an<double>())), bool);
GIVES((enclose(an<Operation>(), an<const Interval &>(), an<const Interval &>())), Interval);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/operation.hpp
USE(no_value);
USE(infinity);
USE(Operation::constant);
USE(Operation::input);
USE(Operation::add);
USE(Operation::subtract);
USE(Operation::multiply);
USE(Operation::divide);
USE(Operation::power);
USE(Operation::odd_power);
USE(Operation::min);
USE(Operation::max);
USE(Operation::atan2);
USE(Operation::negate);
USE(Operation::square);
USE(Operation::sqrt);
USE(Operation::abs);
USE(Operation::sign);
USE(Operation::floor);
USE(Operation::exp);
USE(Operation::ln);
USE(Operation::sin);
USE(Operation::cos);
USE(Operation::tan);
USE(Operation::asin);
USE(Operation::acos);
USE(Operation::atan);
USE(Operation::sinh);
USE(Operation::cosh);
USE(Operation::tanh);
USE(Operation::asinh);
USE(Operation::acosh);
USE(Operation::atanh);
GIVES((operand_count(an<Operation>())), int);
GIVES((calculate(an<Operation>(), an<double>())), double);
GIVES((calculate(an<Operation>(), an<double>(), an<double>())), double);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/syntax.hpp
FIRST(Term, kind, Term::Kind);
NEXT(Term, kind, position, std::size_t);
NEXT(Term, position, name, std::string);
NEXT(Term, name, number, double);
NEXT(Term, number, operands, std::vector<Term>);
USE(Term::Kind::number);
USE(Term::Kind::constant);
USE(Term::Kind::name);
USE(Term::Kind::call);
USE(Term::Kind::negate);
USE(Term::Kind::add);
USE(Term::Kind::subtract);
USE(Term::Kind::multiply);
USE(Term::Kind::divide);
USE(Term::Kind::power);
GIVES((an<const Term&>().is_name(an<std::string_view>())), bool);
GIVES((combined(an<Term::Kind>(), an<Term>(), an<Term>())), Term);
GIVES((negated(an<Term>())), Term);
USE(Relation::equal);
USE(Relation::less);
USE(Relation::less_or_equal);
USE(Relation::greater);
USE(Relation::greater_or_equal);
FIRST(Statement, sides, std::vector<Term>);
NEXT(Statement, sides, relations, std::vector<Relation>);
GIVES((an<const Statement&>().is_equation()), bool);
FIRST(Syntax, text, std::string);
NEXT(Syntax, text, heading, std::vector<std::string>);
NEXT(Syntax, heading, statements, std::vector<Statement>);
GIVES((parse(an<std::string_view>(), an<const Parameters &>())), Syntax);
GIVES((find_name(an<const Term &>(), an<std::string_view>())), const Term *);
GIVES((substituted(an<const Term &>(), an<const Parameters &>())), Term);
USE(Notation::plain);
USE(Notation::typeset);
GIVES((write_out(an<const Syntax &>(), an<Notation>())), std::vector<FormulaRun>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/tape.hpp
SAME(Slot, uint32_t);
FIRST(Instruction, operation, Operation);
NEXT(Instruction, operation, a, uint32_t);
NEXT(Instruction, a, b, uint32_t);
NEXT(Instruction, b, constant, double);
USE(Tape());
USE(Tape(an<std::vector<Instruction>>(), an<std::vector<uint32_t>>()));
GIVES((an<const Tape&>().instructions()), const std::vector<Instruction> &);
GIVES((an<const Tape&>().outputs()), const std::vector<uint32_t> &);
GIVES((an<const Tape&>().evaluate(an<const glm::dvec3 &>(), an<std::span<double>>())), void);
GIVES((an<const Tape&>().evaluate(an<const glm::dvec3 &>(), an<const glm::dvec3 &>(), an<std::span<Interval>>())), void);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/tape_builder.hpp
GIVES((an<TapeBuilder&>().constant(an<double>())), uint32_t);
GIVES((an<TapeBuilder&>().input(an<uint32_t>())), uint32_t);
GIVES((an<TapeBuilder&>().apply(an<Operation>(), an<uint32_t>())), uint32_t);
GIVES((an<TapeBuilder&>().apply(an<Operation>(), an<uint32_t>(), an<uint32_t>())), uint32_t);
GIVES((an<TapeBuilder&>().splice(an<const Tape &>(), an<const std::vector<uint32_t> &>())), uint32_t);
GIVES((an<TapeBuilder&>().splice(an<const Tape &>())), uint32_t);
GIVES((an<TapeBuilder&>().derivative(an<uint32_t>(), an<uint32_t>())), uint32_t);
GIVES((an<const TapeBuilder&>().at(an<uint32_t>())), Instruction);
GIVES((an<const TapeBuilder&>().constant_at(an<uint32_t>())), std::optional<double>);
GIVES((an<const TapeBuilder&>().finish(an<const std::vector<uint32_t> &>())), Tape);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/tokens.hpp
FIRST(Token, kind, Token::Kind);
NEXT(Token, kind, text, std::string);
NEXT(Token, text, position, std::size_t);
NEXT(Token, position, number, double);
USE(Token::Kind::number);
USE(Token::Kind::constant);
USE(Token::Kind::name);
USE(Token::Kind::function);
USE(Token::Kind::symbol);
USE(Token::Kind::end);
GIVES((an<const Token&>().is(an<std::string_view>())), bool);
GIVES((tokenize(an<std::string_view>(), an<const Parameters &>())), std::vector<Token>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/formula/vocabulary.hpp
FIRST(KnownFunction, name, std::string_view);
NEXT(KnownFunction, name, operation, Operation);
NEXT(KnownFunction, operation, fewest_arguments, std::size_t);
NEXT(KnownFunction, fewest_arguments, most_arguments, std::size_t);
GIVES((find_function(an<std::string_view>())), const KnownFunction *);
GIVES((greek_letter_or_same(an<std::string_view>())), std::string_view);
GIVES((standard_spelling(an<std::string_view>())), std::string);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/cube_cases.hpp
FIRST(CubeCase, count, uint8_t);
NEXT(CubeCase, count, edges, std::array<uint8_t, 15>);
GIVES((cube_cases()), const std::array<CubeCase, 256> &);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/lattice.hpp
USE(Lattice(an<const Function &>(), an<const Region &>(), an<int>()));
GIVES((an<const Lattice&>().samples()), int);
GIVES((an<const Lattice&>().point(an<const glm::ivec3 &>())), glm::dvec3);
USE(Lattice::Reader(an<const Lattice &>()));
GIVES((an<Lattice::Reader&>().start_layer(an<int>())), void);
GIVES((an<Lattice::Reader&>().row(an<int>(), an<int>(), an<int>())), const double *);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/marching_cubes.hpp
FIRST(MarchedMesh, mesh, render::Mesh);
NEXT(MarchedMesh, mesh, has_flaws, bool);
GIVES((march_cubes(an<const Function &>(), an<const Region &>(), an<int>(), an<ThreadPool &>())), MarchedMesh);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/mesh_export.hpp
GIVES((export_mesh(an<const SurfaceMesh &>(), an<const std::filesystem::path &>())), void);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/patch.hpp
FIRST(Patch, coordinates, std::vector<Function>);
NEXT(Patch, coordinates, sites, Region);
NEXT(Patch, sites, scale, glm::dvec3);
FIRST(Patch::Break, before, double);
NEXT(Patch::Break, before, after, double);
GIVES((an<const Patch&>().position(an<const glm::dvec3 &>())), glm::dvec3);
GIVES((an<const Patch&>().positions(an<const std::vector<glm::dvec3> &>(), an<ThreadPool &>())), std::vector<glm::dvec3>);
GIVES((an<const Patch&>().normals(an<const std::vector<glm::dvec3> &>(), an<ThreadPool &>())), std::vector<glm::dvec3>);
GIVES((an<const Patch&>().regularity(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), Regularity);
GIVES((an<const Patch&>().find_break(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), std::optional<Patch::Break>);
GIVES((an<const Patch&>().is_removable(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), bool);
GIVES((an<const Patch&>().clear_of_breaks(an<const glm::dvec3 &>(), an<const glm::dvec3 &>())), glm::dvec3);
GIVES((an<const Patch&>().find_singular_site(an<const Region &>())), std::optional<glm::dvec3>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/quadric_patches.hpp
GIVES((patches_of(an<const Quadric &>(), an<const Region &>())), std::optional<std::vector<Patch>>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/sheet.hpp
FIRST(Sheet, corners, std::size_t);
NEXT(Sheet, corners, place, std::function<glm::vec<3, double> (const glm::vec<3, double> &)>);
NEXT(Sheet, place, sites, std::vector<glm::dvec3>);
NEXT(Sheet, sites, positions, std::vector<glm::dvec3>);
NEXT(Sheet, positions, indices, std::vector<uint32_t>);
GIVES((an<Sheet&>().add_vertex(an<const glm::dvec3 &>())), uint32_t);
GIVES((compact(an<Sheet &>())), void);
GIVES((clip_to_box(an<Sheet &>(), an<const Region &>())), void);
USE(ConditionsOf::site);
USE(ConditionsOf::position);
GIVES((clip_to_domain(an<Sheet &>(), an<const std::vector<Function> &>(), an<ConditionsOf>())), void);
GIVES((to_mesh(an<const Sheet &>(), an<std::vector<glm::dvec3>>())), render::Mesh);
GIVES((to_polylines(an<const Sheet &>())), std::vector<Polyline>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/surface_mesh.hpp
FIRST(SurfaceMesh, mesh, render::Mesh);
NEXT(SurfaceMesh, mesh, curves, Curves);
GIVES((mesh_surface(an<const Surface &>(), an<ThreadPool &>())), SurfaceMesh);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/tessellation.hpp
GIVES((tessellate(an<const Patch &>(), an<int>(), an<ThreadPool &>())), Sheet);
GIVES((trace(an<const Patch &>(), an<int>())), Sheet);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/thread_pool.hpp
USE(ThreadPool());
USE(ThreadPool(an<unsigned int>()));
GIVES((an<ThreadPool&>().for_each(an<std::size_t>(), an<const std::function<void (unsigned long)> &>())), void);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/meshing/zero_set.hpp
GIVES((with_simple_zeros(an<const Function &>())), Function);
FIRST(Continuation, function, Function);
NEXT(Continuation, function, limits, std::vector<Function>);
NEXT(Continuation, limits, box, Region);
GIVES((continued(an<const Function &>(), an<const Region &>())), Continuation);
GIVES((solved_for_an_axis(an<const Function &>(), an<const Region &>())), std::optional<Patch>);
GIVES((composed(an<const Function &>(), an<const std::vector<Function> &>())), Function);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/quadric.hpp
USE(QuadricKind::sphere);
USE(QuadricKind::ellipsoid);
USE(QuadricKind::hyperboloid_of_one_sheet);
USE(QuadricKind::hyperboloid_of_two_sheets);
USE(QuadricKind::cone);
USE(QuadricKind::elliptic_paraboloid);
USE(QuadricKind::hyperbolic_paraboloid);
USE(QuadricKind::elliptic_cylinder);
USE(QuadricKind::hyperbolic_cylinder);
USE(QuadricKind::parabolic_cylinder);
USE(QuadricKind::intersecting_planes);
USE(QuadricKind::parallel_planes);
USE(QuadricKind::plane);
USE(QuadricKind::line);
USE(QuadricKind::point);
USE(QuadricKind::empty);
USE(QuadricKind::all_of_space);
GIVES((name_of(an<QuadricKind>())), std::string_view);
FIRST(Quadric, kind, QuadricKind);
NEXT(Quadric, kind, origin, glm::dvec3);
NEXT(Quadric, origin, axes, glm::dmat3);
NEXT(Quadric, axes, squares, glm::dvec3);
NEXT(Quadric, squares, slope, double);
NEXT(Quadric, slope, constant, double);
GIVES((as_quadric(an<const Function &>())), std::optional<Quadric>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/region.hpp
FIRST(Range, min, double);
NEXT(Range, min, max, double);
GIVES((an<const Range&>().operator==(an<const Range &>())), bool);
FIRST(Region, min, glm::dvec3);
NEXT(Region, min, max, glm::dvec3);
GIVES((an<const Region&>().size()), glm::dvec3);
GIVES((an<const Region&>().centre()), glm::dvec3);
GIVES((an<const Region&>().along(an<int>())), Range);
GIVES((an<const Region&>().contains(an<const glm::dvec3 &>())), bool);
SAME(Polyline, std::vector<glm::dvec3>);
FIRST(Curves, lines, std::vector<Polyline>);
NEXT(Curves, lines, points, std::vector<glm::dvec3>);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/root.hpp
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/sampling.hpp
GIVES((sample_of(an<const Range &>(), an<int>(), an<int>())), double);
GIVES((grid_of(an<const Region &>(), an<int>(), an<int>())), std::vector<glm::dvec3>);
GIVES((fitted_range(an<std::vector<double>>(), an<bool>())), Range);
GIVES((is_finite(an<const glm::dvec3 &>())), bool);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/surface.hpp
USE(min_resolution);
USE(max_resolution);
USE(SurfaceForm::graph);
USE(SurfaceForm::implicit);
USE(SurfaceForm::parametric);
USE(SurfaceForm::curve);
FIRST(Ranges, x, std::optional<Range>);
NEXT(Ranges, x, y, std::optional<Range>);
NEXT(Ranges, y, z, std::optional<Range>);
NEXT(Ranges, z, u, std::optional<Range>);
NEXT(Ranges, u, v, std::optional<Range>);
NEXT(Ranges, v, t, std::optional<Range>);
FIRST(SurfaceDefinition, formula, Formula);
NEXT(SurfaceDefinition, formula, parameters, Parameters);
NEXT(SurfaceDefinition, parameters, ranges, Ranges);
NEXT(SurfaceDefinition, ranges, domain, std::vector<Formula>);
NEXT(SurfaceDefinition, domain, resolution, int);
GIVES((form_of(an<const Formula &>())), SurfaceForm);
GIVES((parameters_of(an<const Formula &>())), std::vector<std::string>);
USE(Surface(an<const SurfaceDefinition &>()));
GIVES((an<const Surface&>().form()), SurfaceForm);
GIVES((an<const Surface&>().resolution()), int);
GIVES((an<const Surface&>().box()), const Region &);
GIVES((an<const Surface&>().sites()), const Region &);
GIVES((an<const Surface&>().function()), const Function &);
GIVES((an<const Surface&>().coordinates()), const std::vector<Function> &);
GIVES((an<const Surface&>().position(an<const glm::dvec3 &>())), glm::dvec3);
GIVES((an<const Surface&>().conditions()), const std::vector<Function> &);
GIVES((an<const Surface&>().in_domain(an<const glm::dvec3 &>())), bool);
GIVES((an<const Surface&>().quadric()), const std::optional<Quadric> &);
GIVES((an<const Surface&>().level_surface(an<double>())), Surface);
DERIVES(DomainError, FormulaError);
USE(DomainError(an<const FormulaError &>(), an<std::size_t>()));
GIVES((an<const DomainError&>().index()), std::size_t);
}}
namespace vitrine::exhibits::maths { void UNIQUE(use)() {  // exhibits/maths/surface_reading.hpp
GIVES((compile_coordinates(an<const SurfaceDefinition &>())), std::vector<Function>);
GIVES((compile_domain(an<const SurfaceDefinition &>(), an<const std::vector<Function> &>())), std::vector<Function>);
GIVES((coordinate_function(an<int>())), Function);
GIVES((lowered_by(an<const Function &>(), an<double>())), Function);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/narration_spec.hpp
FIRST(NarrationSpec, audio, std::filesystem::path);
NEXT(NarrationSpec, audio, place, config::SourcePlace);
NEXT(NarrationSpec, place, transcript, std::string);
NEXT(NarrationSpec, transcript, autoplay, bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/building.hpp
FIRST(Inscription, text, std::string);
NEXT(Inscription, text, placement, Placement);
NEXT(Inscription, placement, size, float);
NEXT(Inscription, size, width, float);
NEXT(Inscription, width, room, int);
FIRST(Building, survey, Survey);
NEXT(Building, survey, surround, Surround);
NEXT(Building, surround, height, float);
NEXT(Building, height, furniture, std::vector<Furniture>);
NEXT(Building, furniture, subjects, std::vector<Subject>);
NEXT(Building, subjects, room_names, std::vector<Inscription>);
NEXT(Building, room_names, maps, std::vector<Placement>);
GIVES((an<const Building&>().bay_before(an<const glm::vec2 &>(), an<float>())), int);
GIVES((an<const Building&>().floor_of(an<int>())), FloorRectangle);
GIVES((an<const Building&>().tracks_of(an<int>())), std::vector<Track>);
GIVES((an<const Building&>().bay_of(an<const Subject &>())), int);
GIVES((an<const Building&>().to_key_light(an<const Subject &>())), glm::vec3);
GIVES((an<const Building&>().headroom()), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/built_plan.hpp
USE(BuiltPlan(an<SceneTree &>(), an<Workers &>(), an<const Typesetter &>(), an<std::shared_ptr<const Building>>(), an<const PlanChunks *>()));
USE(BuiltPlan(an<SceneTree &>(), an<Workers &>(), an<const Typesetter &>(), an<std::shared_ptr<const Building>>(), an<const PlanChunks *>(), an<Prompts>()));
GIVES((an<const BuiltPlan&>().building()), const Building &);
GIVES((an<const BuiltPlan&>().layers()), const PlanLayers &);
GIVES((an<BuiltPlan&>().house(an<NodeId>(), an<const Placement &>())), void);
GIVES((an<BuiltPlan&>().update(an<const glm::vec3 &>())), void);
GIVES((an<const BuiltPlan&>().on_pointer(an<const pointers::PointerEvent &>(), an<const camera::WalkableArea &>())), std::optional<GlideRequest>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/chunks/chunk_baking.hpp
USE(ChunkDetail::none);
USE(ChunkDetail::coarse);
USE(ChunkDetail::fine);
GIVES((bake_chunk(an<const ChunkRecipe &>(), an<ChunkDetail>(), an<const Typesetter &>())), std::vector<StagePiece>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/chunks/chunk_grid.hpp
USE(ChunkGrid(an<const FloorPlan &>()));
GIVES((an<const ChunkGrid&>().all()), const CellRange &);
GIVES((an<const ChunkGrid&>().tiles_of(an<const glm::ivec2 &>())), CellRange);
GIVES((an<const ChunkGrid&>().ground_of(an<const glm::ivec2 &>())), FloorRectangle);
GIVES((an<const ChunkGrid&>().chunk_under(an<const glm::vec2 &>())), glm::ivec2);
GIVES((an<const ChunkGrid&>().chunks_under(an<const FloorRectangle &>())), CellRange);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/chunks/chunk_recipe.hpp
USE(LayerKind::floor);
USE(LayerKind::walls);
USE(LayerKind::ceiling);
USE(LayerKind::furniture);
USE(LayerKind::props);
FIRST(PaintedFace, line, FloorRectangle);
NEXT(PaintedFace, line, normal, glm::vec2);
NEXT(PaintedFace, normal, foot, float);
NEXT(PaintedFace, foot, paint, glm::vec3);
GIVES((an<const PaintedFace&>().operator==(an<const PaintedFace &>())), bool);
FIRST(FloorPiece, ground, FloorRectangle);
NEXT(FloorPiece, ground, flooring, Flooring);
GIVES((an<const FloorPiece&>().operator==(an<const FloorPiece &>())), bool);
FIRST(Compartment, floors, std::vector<FloorPiece>);
NEXT(Compartment, floors, faces, std::vector<PaintedFace>);
NEXT(Compartment, faces, furniture, std::vector<Furniture>);
NEXT(Compartment, furniture, walls_near, std::vector<PaintedFace>);
NEXT(Compartment, walls_near, lamps, std::vector<Lamp>);
NEXT(Compartment, lamps, occluders, std::vector<Occluder>);
GIVES((an<const Compartment&>().operator==(an<const Compartment &>())), bool);
FIRST(WallWords, text, std::string);
NEXT(WallWords, text, transform, glm::mat4);
NEXT(WallWords, transform, size, float);
NEXT(WallWords, size, width, float);
NEXT(WallWords, width, paint, glm::vec3);
GIVES((an<const WallWords&>().operator==(an<const WallWords &>())), bool);
FIRST(ChunkRecipe, kind, LayerKind);
NEXT(ChunkRecipe, kind, surround, Surround);
NEXT(ChunkRecipe, surround, height, float);
NEXT(ChunkRecipe, height, compartments, std::vector<Compartment>);
NEXT(ChunkRecipe, compartments, wall_tops, std::vector<FloorRectangle>);
NEXT(ChunkRecipe, wall_tops, parapets, std::vector<FloorRectangle>);
NEXT(ChunkRecipe, parapets, doorways, std::vector<Doorway>);
NEXT(ChunkRecipe, doorways, words, std::vector<WallWords>);
NEXT(ChunkRecipe, words, riggings, std::vector<Rigging>);
NEXT(ChunkRecipe, riggings, props, std::vector<Prop>);
GIVES((an<const ChunkRecipe&>().empty()), bool);
GIVES((an<const ChunkRecipe&>().operator==(an<const ChunkRecipe &>())), bool);
USE(wall_shade_reach);
GIVES((doorway_height(an<float>())), float);
GIVES((chunk_recipe(an<const Building &>(), an<LayerKind>(), an<const glm::ivec2 &>())), ChunkRecipe);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/chunks/plan_finishes.hpp
FIRST(FloorFinish, material, render::Material);
NEXT(FloorFinish, material, repeat, glm::vec2);
GIVES((floor_finish(an<Flooring>())), FloorFinish);
USE(PlanFinishes(an<Surround>()));
GIVES((an<const PlanFinishes&>().surround()), Surround);
GIVES((an<const PlanFinishes&>().environment()), const std::shared_ptr<const render::Environment> &);
GIVES((an<const PlanFinishes&>().props()), const PropModels &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/chunks/plan_layers.hpp
SAME(ChunkKey, std::pair<int, int>);
FIRST(BakedChunk, recipe, std::shared_ptr<const ChunkRecipe>);
NEXT(BakedChunk, recipe, detail, ChunkDetail);
NEXT(BakedChunk, detail, pieces, std::vector<StagePiece>);
FIRST(PlanChunks, finishes, std::shared_ptr<const PlanFinishes>);
NEXT(PlanChunks, finishes, baked, std::map<std::pair<LayerKind, ChunkKey>, BakedChunk>);
USE(PlanLayers(an<SceneTree &>(), an<Workers &>(), an<const Typesetter &>(), an<std::shared_ptr<const Building>>()));
USE(PlanLayers(an<SceneTree &>(), an<Workers &>(), an<const Typesetter &>(), an<std::shared_ptr<const Building>>(), an<const PlanChunks *>()));
GIVES((an<const PlanLayers&>().root()), NodeId);
GIVES((an<const PlanLayers&>().layer(an<LayerKind>())), NodeId);
GIVES((an<PlanLayers&>().add_layer(an<LayerKind>())), NodeId);
GIVES((an<PlanLayers&>().edit(an<std::shared_ptr<const Building>>())), void);
GIVES((an<PlanLayers&>().update(an<const std::optional<glm::vec3> &>())), bool);
GIVES((an<const PlanLayers&>().in_sight(an<int>())), bool);
GIVES((an<const PlanLayers&>().environment()), const std::shared_ptr<const render::Environment> &);
GIVES((an<const PlanLayers&>().baked_chunks()), PlanChunks);
GIVES((an<const PlanLayers&>().cached_chunks(an<NodeId>())), std::size_t);
GIVES((an<const PlanLayers&>().builds()), std::size_t);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/chunks/prop_models.hpp
USE(PropModels());
GIVES((an<const PropModels&>().node_of(an<const Prop &>())), Node);
USE(prop_light_reach);
GIVES((add_prop_light(an<const Prop &>(), an<std::vector<Lamp> &>(), an<std::vector<Occluder> &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/floor_plan.hpp
USE(most_tiles_across);
USE(wall_thickness);
USE(TileMap());
USE(TileMap(an<const glm::ivec2 &>()));
GIVES((an<const TileMap&>().size()), const glm::ivec2 &);
GIVES((an<const TileMap&>().holds(an<const glm::ivec2 &>())), bool);
GIVES((an<const TileMap&>().at(an<const glm::ivec2 &>())), char);
GIVES((an<TileMap&>().set(an<const glm::ivec2 &>(), an<char>())), void);
GIVES((an<const TileMap&>().is_wall(an<const glm::ivec2 &>())), bool);
GIVES((an<const TileMap&>().is_floor(an<const glm::ivec2 &>())), bool);
USE(Flooring::oak);
USE(Flooring::walnut);
USE(Flooring::stone);
USE(Flooring::slate);
FIRST(RoomFinish, wall_color, glm::vec3);
NEXT(RoomFinish, wall_color, floor, Flooring);
GIVES((an<const RoomFinish&>().operator==(an<const RoomFinish &>())), bool);
FIRST(RoomSpec, name, std::string);
NEXT(RoomSpec, name, title, std::string);
NEXT(RoomSpec, title, finish, RoomFinish);
NEXT(RoomSpec, finish, marks, std::vector<glm::ivec2>);
NEXT(RoomSpec, marks, place, config::SourcePlace);
NEXT(RoomSpec, place, titles, std::vector<std::string>);
USE(PropKind::bench);
USE(PropKind::column);
USE(PropKind::plant);
USE(PropKind::lamp);
FIRST(PropStyle, kind, PropKind);
NEXT(PropStyle, kind, yaw, std::optional<float>);
FIRST(FloorPlan, tile, float);
NEXT(FloorPlan, tile, chunk, int);
NEXT(FloorPlan, chunk, height, float);
NEXT(FloorPlan, height, map, TileMap);
NEXT(FloorPlan, map, props, TileMap);
NEXT(FloorPlan, props, legend, std::map<char, PropStyle>);
NEXT(FloorPlan, legend, plain, RoomFinish);
NEXT(FloorPlan, plain, rooms, std::vector<RoomSpec>);
NEXT(FloorPlan, rooms, place, config::SourcePlace);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/grid.hpp
FIRST(CellRange, min, glm::ivec2);
NEXT(CellRange, min, max, glm::ivec2);
GIVES((an<const CellRange&>().size()), glm::ivec2);
GIVES((an<const CellRange&>().count()), std::size_t);
GIVES((an<const CellRange&>().holds(an<const glm::ivec2 &>())), bool);
GIVES((an<const CellRange&>().index_of(an<const glm::ivec2 &>())), std::size_t);
GIVES((an<const CellRange&>().grown(an<int>())), CellRange);
GIVES((an<const CellRange&>().within(an<const CellRange &>())), CellRange);
FIRST(FloorRectangle, min, glm::vec2);
NEXT(FloorRectangle, min, max, glm::vec2);
GIVES((an<const FloorRectangle&>().centre()), glm::vec2);
GIVES((an<const FloorRectangle&>().size()), glm::vec2);
GIVES((an<const FloorRectangle&>().empty()), bool);
GIVES((an<const FloorRectangle&>().grown(an<float>())), FloorRectangle);
GIVES((an<const FloorRectangle&>().within(an<const FloorRectangle &>())), FloorRectangle);
GIVES((an<const FloorRectangle&>().joined(an<const FloorRectangle &>())), FloorRectangle);
GIVES((an<const FloorRectangle&>().distance_to(an<const glm::vec2 &>())), float);
GIVES((an<const FloorRectangle&>().operator==(an<const FloorRectangle &>())), bool);
GIVES((step_along(an<int>())), glm::ivec2);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/map_board.hpp
USE(MapBoard(an<SceneTree &>(), an<const Typesetter &>(), an<const Building &>(), an<const Placement &>(), an<const Prompts &>()));
GIVES((an<const MapBoard&>().node()), NodeId);
GIVES((an<MapBoard&>().mark(an<const glm::vec2 &>())), void);
GIVES((an<const MapBoard&>().spot_at(an<const glm::vec3 &>())), glm::vec2);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/masonry.hpp
USE(parapet_height);
GIVES((walls_in(an<const Survey &>(), an<const CellRange &>())), std::vector<FloorRectangle>);
GIVES((parapets_in(an<const Survey &>(), an<const CellRange &>())), std::vector<FloorRectangle>);
GIVES((thick_walls_in(an<const Survey &>(), an<const CellRange &>())), std::vector<FloorRectangle>);
FIRST(Doorway, ground, FloorRectangle);
NEXT(Doorway, ground, axis, int);
GIVES((an<const Doorway&>().operator==(an<const Doorway &>())), bool);
GIVES((doorways_in(an<const Survey &>(), an<const CellRange &>())), std::vector<Doorway>);
FIRST(WallFace, line, FloorRectangle);
NEXT(WallFace, line, axis, int);
NEXT(WallFace, axis, side, int);
NEXT(WallFace, side, lintel, bool);
NEXT(WallFace, lintel, bay, int);
GIVES((an<const WallFace&>().normal()), glm::vec2);
GIVES((an<const WallFace&>().length()), float);
GIVES((faces_in(an<const Survey &>(), an<const CellRange &>())), std::vector<WallFace>);
GIVES((masonry_footprints(an<const Survey &>(), an<float>())), std::vector<camera::Footprint>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/placing/chambers.hpp
FIRST(Chamber, room, int);
NEXT(Chamber, room, bays, std::vector<BayEntry>);
NEXT(Chamber, bays, bounds, FloorRectangle);
NEXT(Chamber, bounds, reached, bool);
GIVES((chambers_from(an<const Survey &>(), an<const glm::vec2 &>())), std::vector<Chamber>);
GIVES((yaw_on_entering(an<const Survey &>(), an<const BayEntry &>())), float);
GIVES((walls_round(an<const Survey &>(), an<const Chamber &>(), an<float>())), std::vector<Run>);
GIVES((fixed_claims(an<const Survey &>(), an<const Chamber &>())), std::vector<Patch>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/placing/curator.hpp
USE(map_board_size);
USE(edgeless_floor);
USE(Curator(an<const Survey &>(), an<const Chamber &>(), an<float>(), an<const Brief &>(), an<std::span<const Patch>>(), an<std::vector<std::optional<Berth>> &>()));
GIVES((an<Curator&>().hang_at(an<std::size_t>(), an<Compass>(), an<float>())), bool);
GIVES((an<Curator&>().hang(an<std::span<const std::size_t>>(), an<std::optional<Compass>>(), an<const Allowance &>())), std::vector<std::size_t>);
GIVES((an<Curator&>().stand(an<std::span<const std::size_t>>(), an<const Allowance &>())), std::vector<std::size_t>);
GIVES((an<Curator&>().place(an<std::span<const std::size_t>>(), an<std::size_t>())), std::vector<std::size_t>);
GIVES((an<Curator&>().letter_title(an<const glm::vec2 &>(), an<float>())), std::optional<TitleBerth>);
GIVES((an<Curator&>().hang_map(an<const glm::vec2 &>())), std::optional<Placement>);
GIVES((an<const Curator&>().letter_name(an<float>())), std::optional<Inscription>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/placing/drawn_rooms.hpp
GIVES((lay_out_in_own_rooms(an<const Brief &>(), an<std::vector<RoomWish>>(), an<const Prompts &>())), std::optional<PlanLayout>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/placing/plan_faults.hpp
FIRST(ClosedRoom, room, int);
NEXT(ClosedRoom, room, tile, glm::ivec2);
FIRST(PlanFaults, exhibits, std::vector<LayoutFault>);
NEXT(PlanFaults, exhibits, rooms, std::vector<ClosedRoom>);
GIVES((find_plan_faults(an<const Building &>(), an<const Brief &>(), an<const Layout &>())), PlanFaults);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/placing/plan_layout.hpp
FIRST(Compromise, kind, Compromise::Kind);
NEXT(Compromise, kind, wish, std::size_t);
USE(Compromise::Kind::not_along_there);
USE(Compromise::Kind::not_on_that_wall);
USE(Compromise::Kind::not_in_that_room);
USE(Compromise::Kind::nowhere);
FIRST(PlanLayout, layout, Layout);
NEXT(PlanLayout, layout, building, std::shared_ptr<const Building>);
NEXT(PlanLayout, building, compromises, std::vector<Compromise>);
GIVES((lay_out_plan(an<std::shared_ptr<const FloorPlan>>(), an<const Brief &>(), an<std::span<const RoomWish>>())), PlanLayout);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/placing/plan_opening.hpp
GIVES((start_in(an<const Survey &>(), an<const Brief &>())), Placement);
GIVES((opening_of(an<const Building &>(), an<const Placement &>(), an<const camera::WalkableArea &>())), Opening);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/plan_keys.hpp
GIVES((read_floor_plan(an<const config::Table &>())), std::shared_ptr<const FloorPlan>);
GIVES((read_room_wish(an<const config::Table &>())), RoomWish);
GIVES((match_room_wishes(an<SceneSpec &>(), an<config::Diagnostics &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/plan_messages.hpp
GIVES((warn_of(an<const Compromise &>(), an<const SceneSpec &>(), an<config::Diagnostics &>())), void);
GIVES((report_closed_rooms(an<const FloorPlan &>(), an<const std::vector<ClosedRoom> &>(), an<config::Diagnostics &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/props.hpp
FIRST(Prop, kind, PropKind);
NEXT(Prop, kind, body, Furniture);
GIVES((an<const Prop&>().operator==(an<const Prop &>())), bool);
GIVES((props_in(an<const Survey &>(), an<const CellRange &>(), an<float>())), std::vector<Prop>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/reach.hpp
FIRST(BayEntry, bay, int);
NEXT(BayEntry, bay, spot, glm::vec2);
FIRST(Reach, entries, std::vector<BayEntry>);
NEXT(Reach, entries, squares, std::vector<bool>);
GIVES((reach_from(an<const Survey &>(), an<const glm::vec2 &>())), Reach);
GIVES((reach_from(an<const Survey &>(), an<const glm::vec2 &>(), an<const camera::WalkableArea *>())), Reach);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/room_wish.hpp
USE(Compass::north);
USE(Compass::east);
USE(Compass::south);
USE(Compass::west);
FIRST(RoomWish, room, std::string);
NEXT(RoomWish, room, wall, std::optional<Compass>);
NEXT(RoomWish, wall, along, std::optional<float>);
NEXT(RoomWish, along, elevation, std::optional<float>);
NEXT(RoomWish, elevation, place, config::SourcePlace);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/sight.hpp
GIVES((bays_in_sight(an<const Survey &>(), an<const glm::vec2 &>(), an<float>())), std::vector<int>);
GIVES((bays_within(an<const Survey &>(), an<const glm::vec2 &>(), an<float>())), std::vector<int>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/survey.hpp
USE(Edge::open);
USE(Edge::doorway);
USE(Edge::wall);
USE(Edge::brink);
USE(no_bay);
USE(no_room);
FIRST(Bay, squares, CellRange);
NEXT(Bay, squares, enclosure, int);
NEXT(Bay, enclosure, room, int);
USE(Survey(an<std::shared_ptr<const FloorPlan>>()));
GIVES((an<const Survey&>().plan()), const FloorPlan &);
GIVES((an<const Survey&>().squares()), const CellRange &);
GIVES((an<const Survey&>().bays()), const std::vector<Bay> &);
GIVES((an<const Survey&>().edge(an<const glm::ivec2 &>(), an<int>())), Edge);
GIVES((an<const Survey&>().crossing(an<const glm::ivec2 &>(), an<int>(), an<int>())), Edge);
GIVES((an<const Survey&>().bay_at(an<const glm::ivec2 &>())), int);
GIVES((an<const Survey&>().bay_under(an<const glm::vec2 &>())), int);
GIVES((an<const Survey&>().square_under(an<const glm::vec2 &>())), glm::ivec2);
GIVES((an<const Survey&>().ground_of(an<const CellRange &>())), FloorRectangle);
GIVES((an<const Survey&>().squares_under(an<const FloorRectangle &>())), CellRange);
GIVES((an<const Survey&>().finish_of(an<int>())), const RoomFinish &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/plan/tile_text.hpp
GIVES((read_tile_map(an<const config::Value &>(), an<std::string_view>(), an<std::string_view>(), an<config::Diagnostics &>())), std::optional<TileMap>);
GIVES((place_of_tile(an<const config::Value &>(), an<const glm::ivec2 &>())), config::SourcePlace);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/caption_rows.hpp
FIRST(CaptionsFile, path, std::filesystem::path);
NEXT(CaptionsFile, path, is_own, bool);
GIVES((captions_beside(an<const std::filesystem::path &>())), std::filesystem::path);
GIVES((languages_of_captions(an<const std::filesystem::path &>())), std::vector<std::string>);
GIVES((read_captioned(an<std::vector<Entry>>(), an<const std::filesystem::path &>(), an<const CaptionsFile &>(), an<const ReadingContext &>(), an<config::Diagnostics &>())), std::vector<ExhibitSpec>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/exhibit_keys.hpp
USE(position_bounds);
USE(yaw_bounds);
FIRST(NamedFile, path, std::filesystem::path);
NEXT(NamedFile, path, place, config::SourcePlace);
NEXT(NamedFile, place, problem, std::string);
GIVES((find_named_file(an<const config::Value &>(), an<config::Severity>())), NamedFile);
GIVES((first_language_file(an<const config::Value &>())), std::filesystem::path);
FIRST(Entry, table, config::Table);
NEXT(Entry, table, file, NamedFile);
NEXT(Entry, file, first_file, std::filesystem::path);
NEXT(Entry, first_file, room, std::string);
GIVES((read_narration(an<const Entry &>(), an<config::Severity>())), NarrationSpec);
GIVES((read_words(an<const config::Value &>())), std::string);
GIVES((names_transcript_file(an<std::string_view>())), bool);
GIVES((read_position(an<const config::Value &>())), std::optional<glm::vec2>);
GIVES((read_yaw(an<const config::Value &>())), std::optional<float>);
GIVES((read_exhibits(an<const std::vector<Entry> &>(), an<const ReadingContext &>())), std::vector<ExhibitSpec>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/exhibition_path.hpp
GIVES((read_what_can_be(an<const std::filesystem::path &>(), an<ReadingContext>(), an<config::Diagnostics &>())), Exhibition);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/glyph_check.hpp
GIVES((check_glyphs(an<const Typesetter &>(), an<std::string_view>(), an<const config::SourcePlace &>(), an<config::Diagnostics &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/language_keys.hpp
USE(most_languages);
GIVES((read_language_tags(an<const config::Value &>())), std::vector<std::string>);
GIVES((choose_language(an<std::vector<std::string>>(), an<ReadingContext &>(), an<Exhibition &>())), void);
SAME(PromptSets, std::map<std::string, Prompts::ByEnglish>);
GIVES((read_prompt_sets(an<const config::Table &>(), an<const config::Languages &>())), PromptSets);
GIVES((chosen_prompts(an<const PromptSets &>(), an<const config::Languages &>())), Prompts);
GIVES((report_missing_prompts(an<const config::Value &>(), an<const PromptSets &>(), an<const Exhibition &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/reading_context.hpp
FIRST(ReadingContext, reading, Reading);
NEXT(ReadingContext, reading, missing, config::Severity);
NEXT(ReadingContext, missing, languages, std::shared_ptr<const config::Languages>);
NEXT(ReadingContext, languages, prompts, Prompts);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reading/scene_keys.hpp
USE(most_in_a_scene);
GIVES((read_scene(an<const config::Table &>(), an<const config::Table &>(), an<const std::filesystem::path &>(), an<const ReadingContext &>())), SceneSpec);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/file_states.hpp
FIRST(FileState, written, std::filesystem::file_time_type);
NEXT(FileState, written, bytes, uintmax_t);
GIVES((an<const FileState&>().exists()), bool);
GIVES((an<const FileState&>().operator==(an<const FileState &>())), bool);
SAME(FileStates, std::map<std::filesystem::path, FileState>);
GIVES((state_of(an<const std::filesystem::path &>())), FileState);
GIVES((are_current(an<const FileStates &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/revision.hpp
FIRST(Revision, exhibition, std::optional<Exhibition>);
NEXT(Revision, exhibition, diagnostics, config::Diagnostics);
NEXT(Revision, diagnostics, files, FileStates);
NEXT(Revision, files, prepared, std::vector<std::shared_ptr<const void>>);
GIVES((read_revision(an<const std::filesystem::path &>(), an<FileStates>(), an<std::string_view>(), an<const Typesetter &>(), an<Store &>())), Revision);
GIVES((read_revision(an<const std::filesystem::path &>(), an<FileStates>(), an<std::string_view>(), an<const Typesetter &>(), an<Store &>(), an<const Reading &>())), Revision);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/source_watch.hpp
USE(SourceWatch(an<std::filesystem::path>()));
USE(SourceWatch::News::none);
USE(SourceWatch::News::saving);
USE(SourceWatch::News::saved);
GIVES((an<SourceWatch&>().look()), SourceWatch::News);
GIVES((an<SourceWatch&>().note_reading()), const FileStates &);
GIVES((an<const SourceWatch&>().files_read()), const FileStates &);
GIVES((an<const SourceWatch&>().path()), const std::filesystem::path &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/sources.hpp
FIRST(Sources, files, FileStates);
NEXT(Sources, files, folders, FileStates);
GIVES((survey_sources(an<const std::filesystem::path &>())), Sources);
GIVES((model_file_states(an<const std::filesystem::path &>())), FileStates);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/store.hpp
USE(Store());
USE(Store(an<std::shared_ptr<DiskCache>>()));
GIVES((an<const Store&>().disk()), DiskCache &);
GIVES((an<Store&>().sweep()), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/stored_stage.hpp
GIVES((stored_stage(an<Store &>(), an<const StagePlan &>())), std::shared_ptr<const Stage>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/reload/surface_memory.hpp
FIRST(SurfaceMemory, spec, std::shared_ptr<const SurfaceSpec>);
NEXT(SurfaceMemory, spec, state, SurfaceState);
GIVES((resumed_state(an<const SurfaceSpec &>(), an<const SurfaceMemory &>())), SurfaceState);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/request.hpp
FIRST(GlideRequest, exhibit, std::string);
NEXT(GlideRequest, exhibit, viewpoint, camera::Viewpoint);
NEXT(GlideRequest, viewpoint, raised_eye, std::optional<glm::dvec3>);
FIRST(SceneRequest, scene, std::string);
SAME(Request, std::variant<GlideRequest, SceneRequest>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/box_tree.hpp
GIVES((an<BoxTree&>().build(an<std::span<const render::Box>>())), void);
GIVES((an<BoxTree&>().replace(an<std::size_t>(), an<const render::Box &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/control_places.hpp
FIRST(ControlPlace, target, uint64_t);
NEXT(ControlPlace, target, is_handle, bool);
NEXT(ControlPlace, is_handle, grip, glm::vec3);
NEXT(ControlPlace, grip, box, render::Box);
NEXT(ControlPlace, box, world_from_box, glm::mat4);
GIVES((control_places(an<const SceneTree &>(), an<const glm::vec3 &>())), std::vector<ControlPlace>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/drawing.hpp
GIVES((collect_draws(an<const SceneTree &>(), an<const HoverGlow &>(), an<const glm::vec3 &>(), an<std::vector<render::Draw> &>())), void);
GIVES((collect_draws(an<const SceneTree &>(), an<const HoverGlow &>(), an<const glm::vec3 &>(), an<std::vector<render::Draw> &>(), an<std::span<const render::View>>(), an<float>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/hover_glow.hpp
GIVES((an<HoverGlow&>().notice(an<const pointers::PointerEvent &>())), void);
GIVES((an<HoverGlow&>().advance(an<double>())), void);
GIVES((an<const HoverGlow&>().of(an<NodeId>())), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/intersection.hpp
FIRST(LocalRay, origin, glm::vec3);
NEXT(LocalRay, origin, direction, glm::vec3);
GIVES((enter_box(an<const LocalRay &>(), an<const render::Box &>())), std::optional<float>);
GIVES((pick_radius(an<const render::Mesh &>())), float);
GIVES((scan_mesh(an<const LocalRay &>(), an<const render::Mesh &>())), std::optional<float>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/node.hpp
FIRST(NodeId, index, uint32_t);
NEXT(NodeId, index, generation, uint32_t);
GIVES((an<const NodeId&>().operator==(an<const NodeId &>())), bool);
GIVES((an<const NodeId&>().packed()), uint64_t);
GIVES((NodeId::unpacked(an<uint64_t>())), NodeId);
USE(Touch::inherit);
USE(Touch::none);
USE(Touch::block);
USE(Touch::piece);
USE(Touch::button);
USE(Touch::handle);
USE(Billboard::none);
USE(Billboard::upright);
USE(Billboard::full);
USE(Scope::scene);
USE(Scope::visit);
FIRST(Node, transform, glm::mat4);
NEXT(Node, transform, parts, std::vector<render::Part>);
NEXT(Node, parts, touch, Touch);
NEXT(Node, touch, pick_shapes, std::vector<render::Part>);
NEXT(Node, pick_shapes, billboard, Billboard);
NEXT(Node, billboard, glows, bool);
NEXT(Node, glows, visible, bool);
NEXT(Node, visible, tint, glm::vec4);
NEXT(Node, tint, highlight, float);
NEXT(Node, highlight, to_key_light, std::optional<glm::vec3>);
NEXT(Node, to_key_light, cutaway, std::optional<glm::vec4>);
NEXT(Node, cutaway, detail_size, float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/picker.hpp
USE(Picker(an<Workers &>()));
GIVES((an<Picker&>().pick(an<const SceneTree &>(), an<const pointers::Ray &>(), an<const glm::vec3 &>())), std::optional<pointers::Hit>);
GIVES((an<Picker&>().prepare(an<const SceneTree &>(), an<NodeId>())), void);
GIVES((an<Picker&>().forget_unfinished()), void);
GIVES((an<const Picker&>().index_count()), std::size_t);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/root_bounds.hpp
GIVES((an<RootBounds&>().note_other_roots()), void);
GIVES((an<RootBounds&>().note_change(an<NodeId>())), void);
GIVES((an<RootBounds&>().of(an<const SceneTree &>())), const BoxTree &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/scene_tree.hpp
GIVES((an<SceneTree&>().spawn_root()), NodeId);
GIVES((an<SceneTree&>().spawn_root(an<Node>(), an<Scope>())), NodeId);
GIVES((an<SceneTree&>().spawn(an<NodeId>())), NodeId);
GIVES((an<SceneTree&>().spawn(an<NodeId>(), an<Node>())), NodeId);
GIVES((an<SceneTree&>().despawn(an<NodeId>())), void);
GIVES((an<SceneTree&>().despawn_children(an<NodeId>())), void);
GIVES((an<SceneTree&>().leave_scene()), void);
GIVES((an<const SceneTree&>().contains(an<NodeId>())), bool);
GIVES((an<SceneTree&>().operator[](an<NodeId>())), Node &);
GIVES((an<const SceneTree&>().operator[](an<NodeId>())), const Node &);
GIVES((an<const SceneTree&>().parent(an<NodeId>())), NodeId);
GIVES((an<const SceneTree&>().root_of(an<NodeId>())), NodeId);
GIVES((an<const SceneTree&>().children(an<NodeId>())), std::span<const NodeId>);
GIVES((an<const SceneTree&>().roots()), std::span<const NodeId>);
GIVES((an<const SceneTree&>().is_within(an<NodeId>(), an<NodeId>())), bool);
GIVES((an<const SceneTree&>().world_from(an<NodeId>())), glm::mat4);
GIVES((an<const SceneTree&>().root_boxes()), const BoxTree &);
GIVES((an<const SceneTree&>().size()), std::size_t);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/traversal.hpp
FIRST(Resolved, world_from_node, glm::mat4);
NEXT(Resolved, world_from_node, tint, glm::vec4);
NEXT(Resolved, tint, highlight, float);
NEXT(Resolved, highlight, to_key_light, glm::vec3);
NEXT(Resolved, to_key_light, touch, Touch);
NEXT(Resolved, touch, target, NodeId);
NEXT(Resolved, target, speck, float);
GIVES((resolve(an<const Node &>(), an<NodeId>(), an<const glm::vec3 &>(), an<Resolved &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/scene/triangle_index.hpp
SAME(TriangleIndex::Device, std::shared_ptr<RTCDeviceTy>);
GIVES((TriangleIndex::make_device()), TriangleIndex::Device);
USE(TriangleIndex(an<const TriangleIndex::Device &>(), an<const render::Mesh &>()));
GIVES((an<const TriangleIndex&>().built()), bool);
GIVES((an<const TriangleIndex&>().hit(an<const LocalRay &>())), std::optional<float>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/signs/large_placard.hpp
USE(LargePlacard(an<SceneTree &>(), an<const Typesetter &>()));
GIVES((an<LargePlacard&>().show(an<const Site &>(), an<const Caption &>(), an<float>())), void);
GIVES((an<LargePlacard&>().hide()), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/signs/notice.hpp
USE(Notice(an<SceneTree &>(), an<const Typesetter &>()));
GIVES((an<Notice&>().show(an<const std::string &>(), an<const glm::vec3 &>(), an<float>())), void);
GIVES((an<Notice&>().hide()), void);
GIVES((an<Notice&>().set_scale(an<float>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/signs/scene_tabs.hpp
USE(SceneTabs(an<SceneTree &>(), an<const Typesetter &>(), an<const Exhibition &>(), an<const SceneSpec &>(), an<const TabsBerth &>()));
GIVES((an<SceneTabs&>().on_pointer(an<const pointers::PointerEvent &>())), std::optional<SceneRequest>);
GIVES((an<const SceneTabs&>().node()), NodeId);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/signs/title_lettering.hpp
GIVES((title_lettering(an<const Typesetter &>(), an<const SceneSpec &>(), an<Theme>())), Card);
GIVES((theme_on(an<const glm::vec3 &>(), an<Surround>())), Theme);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/signs/transcript.hpp
USE(Transcript(an<std::string_view>()));
GIVES((an<const Transcript&>().phrase_at(an<double>(), an<double>())), std::string);
GIVES((Transcript::as_prose(an<std::string_view>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/site.hpp
FIRST(Memory, state, std::any);
NEXT(Memory, state, look, std::any);
FIRST(Site, tree, SceneTree &);
NEXT(Site, tree, typesetter, const Typesetter &);
NEXT(Site, typesetter, workers, Workers &);
NEXT(Site, workers, diagnostics, config::Diagnostics &);
NEXT(Site, diagnostics, surround, Surround);
NEXT(Site, surround, id, std::string);
NEXT(Site, id, root, NodeId);
NEXT(Site, root, placement, Placement);
NEXT(Site, placement, to_key_light, glm::vec3);
NEXT(Site, to_key_light, viewpoint, camera::Viewpoint);
NEXT(Site, viewpoint, loads, int);
NEXT(Site, loads, store, std::shared_ptr<Store>);
NEXT(Site, store, memory, Memory);
NEXT(Site, memory, placard, NodeId);
NEXT(Site, placard, labels, std::vector<NodeId>);
NEXT(Site, labels, streamer, Streamer *);
GIVES((an<const Site&>().glide()), GlideRequest);
GIVES((an<const Site&>().glide_from_above(an<const glm::vec3 &>(), an<float>())), GlideRequest);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/cells.hpp
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/contact_shadow.hpp
GIVES((contact_shadow(an<std::span<const render::Part>>(), an<const glm::vec2 &>(), an<const glm::vec3 &>())), render::Part);
GIVES((contact_shadow(an<std::span<const render::Part>>(), an<const glm::vec2 &>(), an<const glm::vec3 &>(), an<int>())), render::Part);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/dusk/sky.hpp
GIVES((sky_color(an<const glm::vec3 &>())), glm::vec3);
GIVES((sky_backdrop()), std::vector<render::Part>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/floor.hpp
GIVES((add_floor(an<render::Mesh &>(), an<LightAtlas &>(), an<const glm::vec2 &>(), an<const glm::vec2 &>(), an<std::span<const Furniture>>(), an<const glm::vec2 &>(), an<float>())), void);
GIVES((build_floor(an<const StagePlan &>(), an<const LightField &>(), an<render::Material>(), an<const glm::vec2 &>())), StagePiece);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/furniture.hpp
GIVES((furniture_occluders(an<const StagePlan &>())), std::vector<Occluder>);
GIVES((add_subject_occluders(an<const StagePlan &>(), an<SubjectKind>(), an<std::vector<Occluder> &>())), void);
GIVES((furniture_mesh(an<const Furniture &>(), an<Surround>())), render::Mesh);
GIVES((build_furniture(an<const StagePlan &>(), an<const LightField &>())), std::vector<StagePiece>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/gallery/ceiling.hpp
GIVES((build_plaster(an<std::span<const Facet>>(), an<const AmbientFunction &>(), an<float>())), render::Part);
GIVES((build_ceiling(an<const StagePlan &>(), an<const LightField &>())), std::vector<StagePiece>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/gallery/doors.hpp
GIVES((add_doors(an<render::Mesh &>(), an<LightAtlas &>(), an<const StagePlan &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/gallery/fittings.hpp
FIRST(Rigging, tracks, std::vector<Track>);
NEXT(Rigging, tracks, lamps, std::vector<Lamp>);
GIVES((an<const Rigging&>().operator==(an<const Rigging &>())), bool);
GIVES((build_fittings(an<std::span<const Rigging>>(), an<float>())), StagePiece);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/gallery/flagstones.hpp
USE(flagstone_repeat);
GIVES((flagstone_finish()), render::Material);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/gallery/timber.hpp
USE(timber_repeat);
GIVES((timber_finish()), render::Material);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/gallery/walls.hpp
GIVES((add_skirting(an<render::Mesh &>(), an<LightAtlas &>(), an<const Facet &>(), an<const glm::vec3 &>(), an<float>())), void);
GIVES((add_ceiling_gap(an<render::Mesh &>(), an<LightAtlas &>(), an<const Facet &>(), an<const glm::vec3 &>(), an<float>())), void);
GIVES((build_walls(an<const StagePlan &>(), an<const LightField &>())), std::vector<StagePiece>);
GIVES((wall_panorama(an<const StagePlan &>(), an<const LightField &>())), render::Panorama);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/light/baked_box.hpp
GIVES((add_baked_box(an<render::Mesh &>(), an<LightAtlas &>(), an<const UprightBox &>(), an<const glm::vec3 &>(), an<float>())), void);
GIVES((add_baked_box(an<render::Mesh &>(), an<LightAtlas &>(), an<const UprightBox &>(), an<const glm::vec3 &>(), an<float>(), an<render::Mesh *>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/light/lamps.hpp
FIRST(Lamp, position, glm::vec3);
NEXT(Lamp, position, direction, glm::vec3);
NEXT(Lamp, direction, cos_inner, float);
NEXT(Lamp, cos_inner, cos_outer, float);
NEXT(Lamp, cos_outer, intensity, glm::vec3);
NEXT(Lamp, intensity, reach, float);
GIVES((an<const Lamp&>().operator==(an<const Lamp &>())), bool);
FIRST(Track, from, glm::vec3);
NEXT(Track, from, to, glm::vec3);
GIVES((an<const Track&>().operator==(an<const Track &>())), bool);
GIVES((light_tracks(an<const glm::vec2 &>(), an<const glm::vec2 &>(), an<float>())), std::vector<Track>);
GIVES((light_tracks(an<const StagePlan &>())), std::vector<Track>);
GIVES((lamp_for(an<const Subject &>(), an<const std::vector<Track> &>())), Lamp);
GIVES((lamps_for(an<const Subject &>(), an<const std::vector<Track> &>())), std::vector<Lamp>);
GIVES((lamps_of(an<const StagePlan &>())), std::vector<Lamp>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/light/light_atlas.hpp
FIRST(Facet, corner, glm::vec3);
NEXT(Facet, corner, u, glm::vec3);
NEXT(Facet, u, v, glm::vec3);
GIVES((an<const Facet&>().at(an<const glm::vec2 &>())), glm::vec3);
GIVES((an<const Facet&>().normal()), glm::vec3);
FIRST(Chart, facet, Facet);
NEXT(Chart, facet, first, glm::ivec2);
NEXT(Chart, first, steps, glm::ivec2);
GIVES((an<const Chart&>().add_vertex(an<render::Mesh &>(), an<const glm::vec2 &>())), uint32_t);
GIVES((an<const Chart&>().add_rectangle(an<render::Mesh &>())), void);
GIVES((an<LightAtlas&>().add(an<const Facet &>(), an<float>())), Chart);
GIVES((an<LightAtlas&>().bake(an<const LightField &>())), void);
GIVES((an<const LightAtlas&>().baked(an<render::Material>())), std::shared_ptr<const render::Material>);
GIVES((an<const LightAtlas&>().finished(an<render::Mesh>())), std::shared_ptr<const render::Mesh>);
GIVES((texel_size_for(an<float>(), an<float>())), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/light/light_field.hpp
FIRST(Occluder, box, UprightBox);
NEXT(Occluder, box, rounding, float);
NEXT(Occluder, rounding, opacity, float);
NEXT(Occluder, opacity, dims_ambient, bool);
GIVES((an<const Occluder&>().operator==(an<const Occluder &>())), bool);
SAME(AmbientFunction, std::function<glm::vec<3, float> (const glm::vec<3, float> &, const glm::vec<3, float> &)>);
FIRST(LightField, ambient, AmbientFunction);
NEXT(LightField, ambient, lamps, std::vector<Lamp>);
NEXT(LightField, lamps, occluders, std::vector<Occluder>);
GIVES((an<const LightField&>().around(an<const render::Box &>(), an<const glm::vec3 &>())), LightField);
GIVES((an<const LightField&>().light_at(an<const glm::vec3 &>(), an<const glm::vec3 &>())), glm::vec3);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/light/scatter.hpp
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/noise.hpp
GIVES((cell_noise(an<int>(), an<int>())), float);
GIVES((smooth_noise(an<const glm::vec2 &>())), float);
GIVES((smooth_noise(an<const glm::vec2 &>(), an<int>())), float);
GIVES((layered_noise(an<glm::vec2>(), an<int>(), an<int>())), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/outline.hpp
SAME(Outline, std::array<glm::vec3, 4>);
GIVES((outline_of(an<const Furniture &>())), Outline);
GIVES((floor_outline(an<const StagePlan &>())), Outline);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/picture_frame.hpp
FIRST(PictureFrame, parts, std::vector<render::Part>);
NEXT(PictureFrame, parts, outer_size, glm::vec3);
NEXT(PictureFrame, outer_size, picture_z, float);
GIVES((frame_for(an<const glm::vec2 &>())), PictureFrame);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/railing.hpp
GIVES((build_railing(an<const Outline &>())), StagePiece);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/self_shadow.hpp
GIVES((cast_self_shadows(an<std::span<render::Part>>(), an<const glm::mat4 &>(), an<const glm::vec3 &>())), void);
GIVES((cast_self_shadows(an<std::span<render::Part>>(), an<const glm::mat4 &>(), an<const glm::vec3 &>(), an<int>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/stage.hpp
FIRST(StagePiece, parts, std::vector<render::Part>);
NEXT(StagePiece, parts, blocks_pointers, bool);
NEXT(StagePiece, blocks_pointers, cutaway, std::optional<glm::vec4>);
FIRST(Stage, pieces, std::vector<StagePiece>);
NEXT(Stage, pieces, environment, std::shared_ptr<const render::Environment>);
GIVES((build_stage(an<const StagePlan &>())), Stage);
GIVES((ceiling_height(an<const StagePlan &>())), float);
GIVES((to_key_light(an<const StagePlan &>(), an<const Subject &>())), glm::vec3);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/stage_plan.hpp
USE(Surround::gallery);
USE(Surround::dusk);
USE(FurnitureKind::block);
USE(FurnitureKind::plinth);
USE(FurnitureKind::panel);
USE(FurnitureKind::bench);
USE(FurnitureKind::well);
FIRST(Furniture, kind, FurnitureKind);
NEXT(Furniture, kind, position, glm::vec2);
NEXT(Furniture, position, size, glm::vec2);
NEXT(Furniture, size, yaw, float);
NEXT(Furniture, yaw, height, float);
GIVES((an<const Furniture&>().operator==(an<const Furniture &>())), bool);
USE(SubjectKind::standing);
USE(SubjectKind::hung);
USE(SubjectKind::lettering);
FIRST(Subject, kind, SubjectKind);
NEXT(Subject, kind, centre, glm::vec3);
NEXT(Subject, centre, size, glm::vec3);
NEXT(Subject, size, yaw, float);
GIVES((an<const Subject&>().operator==(an<const Subject &>())), bool);
FIRST(StagePlan, surround, Surround);
NEXT(StagePlan, surround, floor_size, glm::vec2);
NEXT(StagePlan, floor_size, furniture, std::vector<Furniture>);
NEXT(StagePlan, furniture, subjects, std::vector<Subject>);
GIVES((an<const StagePlan&>().operator==(an<const StagePlan &>())), bool);
USE(railing_height);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/surround.hpp
GIVES((gallery_light(an<const glm::vec3 &>(), an<const glm::vec3 &>(), an<const glm::vec2 &>(), an<float>())), glm::vec3);
GIVES((gallery_environment()), render::Environment);
GIVES((gallery_ambient(an<const StagePlan &>())), AmbientFunction);
GIVES((build_gallery(an<const StagePlan &>(), an<const LightField &>())), Stage);
GIVES((dusk_ambient(an<const StagePlan &>())), AmbientFunction);
GIVES((build_dusk(an<const StagePlan &>(), an<const LightField &>())), Stage);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/stage/upright_box.hpp
FIRST(UprightBox, centre, glm::vec3);
NEXT(UprightBox, centre, half_size, glm::vec3);
NEXT(UprightBox, half_size, front, glm::vec3);
GIVES((an<const UprightBox&>().operator==(an<const UprightBox &>())), bool);
GIVES((an<const UprightBox&>().across()), glm::vec3);
GIVES((an<const UprightBox&>().turned(an<const glm::vec3 &>())), glm::vec3);
GIVES((an<const UprightBox&>().unturned(an<const glm::vec3 &>())), glm::vec3);
GIVES((front_at(an<float>())), glm::vec3);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/streaming/demand.hpp
FIRST(Demand, pixels_per_radian, float);
NEXT(Demand, pixels_per_radian, allowed_error, float);
NEXT(Demand, allowed_error, budget_bytes, std::size_t);
GIVES((an<const Demand&>().operator==(an<const Demand &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/streaming/streamer.hpp
FIRST(Delivery, grade, Grade);
NEXT(Delivery, grade, bytes, std::size_t);
NEXT(Delivery, bytes, is_finest, bool);
NEXT(Delivery, is_finest, failed, bool);
NEXT(Delivery, failed, show, std::function<void ()>);
SAME(Streamer::Fetch, std::function<Delivery (Grade)>);
FIRST(Streamer::Subject, box, render::Box);
NEXT(Streamer::Subject, box, length, float);
NEXT(Streamer::Subject, length, has_meshes, bool);
USE(Streamer(an<Workers &>()));
GIVES((an<Streamer&>().enrol(an<Site &>(), an<const Streamer::Subject &>(), an<Streamer::Fetch>())), void);
GIVES((an<Streamer&>().enrol(an<Site &>(), an<const Streamer::Subject &>(), an<Streamer::Fetch>(), an<const Delivery *>())), void);
GIVES((an<Streamer&>().update(an<const glm::vec3 &>(), an<const Site *>(), an<const Demand &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/composition.hpp
USE(panel_text_size);
USE(panel_width);
USE(PanelSide::left);
USE(PanelSide::right);
GIVES((plot_size(an<const maths::Region &>(), an<maths::SurfaceForm>())), glm::vec3);
USE(Composition(an<const SurfaceSpec &>()));
GIVES((an<const Composition&>().space(an<bool>(), an<bool>())), Space);
GIVES((an<const Composition&>().plot_placement(an<const glm::vec3 &>(), an<float>())), glm::mat4);
GIVES((an<const Composition&>().panel_placement(an<PanelSide>(), an<float>())), glm::mat4);
GIVES((an<const Composition&>().banner_placement()), glm::mat4);
GIVES((an<const Composition&>().pixel_at(an<const glm::vec3 &>())), float);
GIVES((an<const Composition&>().eye()), const glm::vec3 &);
GIVES((an<const Composition&>().in_well()), bool);
GIVES((an<const Composition&>().ground()), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/drawing/axes.hpp
GIVES((draw_axes(an<const Pen &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/drawing/body.hpp
GIVES((body_parts(an<const maths::Surface &>(), an<const maths::SurfaceMesh &>(), an<const PlotFrame &>(), an<const std::array<uint32_t, 2> &>())), std::vector<render::Part>);
GIVES((veil_parts(an<const maths::SurfaceMesh &>(), an<const PlotFrame &>(), an<const glm::vec4 &>())), std::vector<render::Part>);
GIVES((pick_parts(an<const maths::SurfaceMesh &>(), an<const PlotFrame &>())), std::vector<render::Part>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/drawing/drawing.hpp
FIRST(Studio, spec, std::shared_ptr<const SurfaceSpec>);
NEXT(Studio, spec, typesetter, const Typesetter &);
NEXT(Studio, typesetter, theme, Theme);
NEXT(Studio, theme, pool, std::shared_ptr<maths::ThreadPool>);
FIRST(Drawing, state, SurfaceState);
NEXT(Drawing, state, surface, maths::Surface);
NEXT(Drawing, surface, frame, PlotFrame);
NEXT(Drawing, frame, mesh, std::shared_ptr<const maths::SurfaceMesh>);
NEXT(Drawing, mesh, body, std::vector<render::Part>);
NEXT(Drawing, body, pick_shapes, std::vector<render::Part>);
NEXT(Drawing, pick_shapes, layers, std::vector<std::shared_ptr<const Sketch>>);
NEXT(Drawing, layers, probe, std::optional<maths::Probe>);
GIVES((draw_surface(an<const Studio &>(), an<const SurfaceState &>(), an<const std::optional<pointers::Ray> &>(), an<const Drawing *>())), Drawing);
GIVES((hides_its_point(an<const Drawing &>(), an<const glm::vec3 &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/drawing/plot_frame.hpp
USE(PlotFrame(an<const Composition &>(), an<const maths::Surface &>(), an<float>()));
GIVES((an<const PlotFrame&>().box()), const maths::Region &);
GIVES((an<const PlotFrame&>().placement()), const glm::mat4 &);
GIVES((an<const PlotFrame&>().in_well()), bool);
GIVES((an<const PlotFrame&>().is_map()), bool);
GIVES((an<const PlotFrame&>().position(an<const glm::dvec3 &>())), glm::vec3);
GIVES((an<const PlotFrame&>().point_at(an<const glm::vec3 &>())), glm::dvec3);
GIVES((an<const PlotFrame&>().direction(an<const glm::dvec3 &>())), glm::vec3);
GIVES((an<const PlotFrame&>().normal(an<const glm::dvec3 &>())), glm::vec3);
GIVES((an<const PlotFrame&>().text_size_at(an<const glm::vec3 &>())), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/drawing/point_placement.hpp
GIVES((point_under(an<const pointers::Ray &>(), an<std::span<const render::Part>>(), an<const glm::vec3 &>())), std::optional<glm::vec3>);
GIVES((settled(an<const glm::dvec3 &>(), an<const maths::Surface &>(), an<const PlotFrame &>(), an<std::span<const glm::dvec3>>())), glm::dvec3);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/drawing/sketch.hpp
USE(axis_rgb);
USE(axis_names);
USE(fine_line);
USE(bold_line);
FIRST(SketchLabel, position, glm::vec3);
NEXT(SketchLabel, position, parts, std::vector<render::Part>);
FIRST(Sketch, parts, std::vector<render::Part>);
NEXT(Sketch, parts, labels, std::vector<SketchLabel>);
NEXT(Sketch, labels, readouts, std::vector<RichText>);
NEXT(Sketch, readouts, rests, std::vector<glm::dvec3>);
NEXT(Sketch, rests, track, maths::Curves);
USE(Pen(an<const PlotFrame &>(), an<const Typesetter &>(), an<Theme>(), an<Sketch &>()));
GIVES((an<const Pen&>().frame()), const PlotFrame &);
GIVES((an<const Pen&>().sketch()), Sketch &);
GIVES((an<const Pen&>().palette()), Palette);
GIVES((an<const Pen&>().curves(an<const maths::Curves &>(), an<float>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().curves_on_floor(an<maths::Curves>(), an<float>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().segment(an<const glm::vec3 &>(), an<const glm::vec3 &>(), an<float>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().arrow(an<const glm::vec3 &>(), an<const glm::vec3 &>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().bead(an<const glm::vec3 &>(), an<float>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().pane(an<const glm::vec3 &>(), an<const glm::vec3 &>(), an<const glm::vec3 &>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().cutting_pane(an<int>(), an<double>(), an<const glm::vec4 &>())), void);
GIVES((an<const Pen&>().label(an<const glm::vec3 &>(), an<const RichText &>())), void);
GIVES((an<const Pen&>().tag(an<const glm::vec3 &>(), an<const RichText &>())), void);
GIVES((an<const Pen&>().tag(an<const glm::vec3 &>(), an<const RichText &>(), an<float>(), an<float>())), void);
GIVES((an<const Pen&>().say(an<RichText>())), void);
GIVES((curves_mesh(an<const maths::Curves &>(), an<const PlotFrame &>(), an<float>(), an<int>())), render::Mesh);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/formula_values.hpp
GIVES((read_formula(an<const config::Value &>(), an<const maths::Parameters &>(), an<config::Diagnostics &>())), std::optional<maths::Formula>);
GIVES((read_quantity(an<const config::Value &>(), an<config::Diagnostics &>())), std::optional<double>);
GIVES((read_range(an<const config::Value &>(), an<config::Diagnostics &>())), std::optional<maths::Range>);
GIVES((report_formula_error(an<const config::Value &>(), an<const maths::FormulaError &>(), an<config::Diagnostics &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/lessons.hpp
GIVES((is_lesson(an<std::string_view>())), bool);
GIVES((over_lesson(an<const config::Table &>(), an<std::string_view>(), an<Caption &>(), an<const Prompts &>())), config::Table);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/notation.hpp
GIVES((notation(an<std::string_view>())), RichText);
GIVES((notation(an<std::string_view>(), an<const std::optional<glm::vec4> &>())), RichText);
GIVES((notation(an<std::span<const maths::FormulaRun>>())), RichText);
GIVES((notation(an<std::span<const maths::FormulaRun>>(), an<float>())), RichText);
GIVES((figure(an<double>())), std::string);
GIVES((figure(an<double>(), an<double>())), std::string);
GIVES((figures(an<const glm::dvec3 &>(), an<int>())), std::string);
GIVES((figures(an<const glm::dvec3 &>(), an<int>(), an<double>())), std::string);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/overlays/overlays.hpp
FIRST(OverlayInput, spec, const SurfaceSpec &);
NEXT(OverlayInput, spec, state, const SurfaceState &);
NEXT(OverlayInput, state, surface, const maths::Surface &);
NEXT(OverlayInput, surface, probe, const maths::Probe &);
NEXT(OverlayInput, probe, pool, maths::ThreadPool &);
GIVES((an<const OverlayInput&>().is_graph()), bool);
GIVES((an<const OverlayInput&>().dimensions()), int);
GIVES((an<const OverlayInput&>().usual_slope()), double);
USE(gradient_rgb);
GIVES((draw_traces(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_point(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((shown_position(an<const maths::Probe &>(), an<const PlotFrame &>())), glm::vec3);
GIVES((draw_tangent_plane(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_levels(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_chosen_level(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_gradient(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((gradient_arrow(an<const glm::dvec3 &>(), an<double>(), an<const PlotFrame &>())), glm::vec3);
GIVES((draw_critical_points(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_quadratic_approximation(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_constraint(an<const OverlayInput &>(), an<const Pen &>())), void);
GIVES((draw_constraint_gradients(an<const OverlayInput &>(), an<const Pen &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/panels/banner.hpp
GIVES((banner_parts(an<const Studio &>(), an<const Drawing &>())), std::vector<render::Part>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/panels/control_panel.hpp
SAME(ControlPanel::Sliders, std::map<std::string, std::unique_ptr<Slider>, std::less<>>);
USE(ControlPanel(an<Site &>(), an<const SurfaceSpec &>()));
GIVES((ControlPanel::is_needed(an<const SurfaceSpec &>())), bool);
GIVES((an<ControlPanel&>().dragged(an<const pointers::PointerEvent &>())), std::optional<std::pair<std::string, double>>);
GIVES((an<ControlPanel&>().show(an<const SurfaceState &>())), void);
GIVES((an<ControlPanel&>().set_readouts(an<const std::vector<RichText> &>())), void);
GIVES((an<const ControlPanel&>().field()), TextField *);
GIVES((an<const ControlPanel&>().sliders()), const ControlPanel::Sliders &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/panels/lesson_panel.hpp
USE(ViewToggle::from_above);
USE(ViewToggle::see_through);
SAME(LessonPanel::Choice, std::variant<const SurfacePreset *, Overlay, ViewToggle>);
FIELD(LessonPanel::Entry, title, std::string);
FIELD(LessonPanel::Entry, choice, LessonPanel::Choice);
FIELD(LessonPanel::Entry, button, Button);
USE(LessonPanel::Entry(an<const WidgetSite &>(), an<const std::string &>(), an<float>(), an<LessonPanel::Choice>()));
USE(LessonPanel(an<Site &>(), an<const SurfaceSpec &>()));
GIVES((LessonPanel::is_needed(an<const SurfaceSpec &>())), bool);
GIVES((an<LessonPanel&>().chosen(an<const pointers::PointerEvent &>())), std::optional<LessonPanel::Choice>);
GIVES((an<LessonPanel&>().show(an<const SurfaceState &>())), void);
GIVES((an<const LessonPanel&>().entries()), const std::deque<LessonPanel::Entry> &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/panels/panel.hpp
USE(panel_padding);
USE(panel_inner_width);
USE(panel_row);
USE(Panel(an<Site &>(), an<const Composition &>(), an<PanelSide>()));
GIVES((an<const Panel&>().widget_site()), WidgetSite);
GIVES((an<Panel&>().show(an<std::vector<render::Part>>(), an<float>(), an<float>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/panels/slider_specs.hpp
FIRST(SliderSpec, name, std::string);
NEXT(SliderSpec, name, label, RichText);
NEXT(SliderSpec, label, scale, SliderScale);
NEXT(SliderSpec, scale, unit, std::string);
GIVES((slider_specs(an<const SurfaceSpec &>(), an<const SurfaceState &>())), std::vector<SliderSpec>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/plot_nodes.hpp
USE(PlotNodes(an<Site &>(), an<const Composition &>()));
GIVES((an<PlotNodes&>().show(an<const Drawing &>())), void);
GIVES((an<PlotNodes&>().fade_layers(an<double>())), void);
GIVES((an<PlotNodes&>().advance(an<double>())), void);
GIVES((an<PlotNodes&>().point()), DragPoint &);
GIVES((an<const PlotNodes&>().point_position()), std::optional<glm::vec3>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/state_keys.hpp
SAME(SliderRanges, std::map<std::string, maths::Range, std::less<>>);
GIVES((read_overlays(an<const config::Value &>(), an<maths::SurfaceForm>(), an<const SurfaceSpec &>())), std::optional<std::set<Overlay>>);
GIVES((read_levels(an<const config::Table &>())), std::optional<std::vector<double>>);
GIVES((read_dials(an<const config::Table &>(), an<NamedValues &>())), void);
GIVES((read_slider_values(an<const config::Table &>(), an<const SliderRanges &>(), an<NamedValues &>())), void);
GIVES((read_surface_step(an<const config::Table &>(), an<const SurfaceSpec &>(), an<SurfaceState>())), SurfaceState);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/surface_exhibit.hpp
DERIVES(SurfaceExhibit, Exhibit);
HEIR(SurfaceExhibit, auto inspect(nlohmann::json &) const -> void override; auto describe(Description &) const -> void override; auto update(const Moment &) -> void override; auto at_rest() const -> bool override; auto on_pointer(const pointers::PointerEvent &) -> std::optional<Request> override; auto on_focus(bool) -> void override; auto wants_keyboard() const -> bool override; auto on_text(std::string_view) -> void override; auto on_key(EditKey) -> void override; auto memory() const -> Memory override; auto take_state(const std::any &, double) -> void override; auto set_param(std::string_view, double) -> void override; auto export_mesh(const std::filesystem::path &) const -> void override; auto mesh_once() const -> std::size_t override;);
USE(SurfaceExhibit(an<Site &>(), an<const std::shared_ptr<const SurfaceSpec> &>()));
GIVES((an<const SurfaceExhibit&>().inspect(an<nlohmann::json &>())), void);
GIVES((an<const SurfaceExhibit&>().describe(an<Description &>())), void);
GIVES((an<SurfaceExhibit&>().update(an<const Moment &>())), void);
GIVES((an<SurfaceExhibit&>().on_pointer(an<const pointers::PointerEvent &>())), std::optional<Request>);
GIVES((an<const SurfaceExhibit&>().wants_keyboard()), bool);
GIVES((an<SurfaceExhibit&>().on_text(an<std::string_view>())), void);
GIVES((an<SurfaceExhibit&>().on_key(an<EditKey>())), void);
GIVES((an<SurfaceExhibit&>().set_param(an<std::string_view>(), an<double>())), void);
GIVES((an<const SurfaceExhibit&>().export_mesh(an<const std::filesystem::path &>())), void);
GIVES((an<const SurfaceExhibit&>().mesh_once()), std::size_t);
GIVES((an<const SurfaceExhibit&>().memory()), Memory);
GIVES((an<SurfaceExhibit&>().take_state(an<const std::any &>(), an<double>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/surface_kind.hpp
GIVES((read_surface(an<const config::Table &>(), an<Basics &>())), std::shared_ptr<const Blueprint>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/surface_reader.hpp
GIVES((read_surface_spec(an<const config::Table &>(), an<std::string_view>(), an<Caption>())), std::optional<SurfaceSpec>);
GIVES((read_surface_spec(an<const config::Table &>(), an<std::string_view>(), an<Caption>(), an<const Prompts &>())), std::optional<SurfaceSpec>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/surface_report.hpp
GIVES((report_drawing(an<nlohmann::json &>(), an<const SurfaceSpec &>(), an<const Drawing &>(), an<const glm::mat4 &>())), void);
GIVES((report_controls(an<nlohmann::json &>(), an<const SceneTree &>(), an<const LessonPanel &>(), an<const ControlPanel &>(), an<const std::optional<glm::vec3> &>())), void);
GIVES((describe_drawing(an<Description &>(), an<const SurfaceSpec &>(), an<const Drawing &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/surface_spec.hpp
USE(max_parameters);
USE(max_presets);
USE(max_levels);
USE(default_slider_reach);
USE(Overlay::traces);
USE(Overlay::tangent_plane);
USE(Overlay::levels);
USE(Overlay::gradient);
USE(Overlay::critical_points);
USE(Overlay::constraint);
GIVES((overlay_names()), const std::vector<std::string> &);
GIVES((overlay_title(an<Overlay>())), std::string);
GIVES((applies_to(an<Overlay>(), an<maths::SurfaceForm>())), bool);
}}
namespace vitrine::exhibits::dial { void UNIQUE(use)() {  // exhibits/surface/surface_spec.hpp
USE(point);
USE(trace);
USE(level);
USE(direction);
USE(top_view);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/surface/surface_spec.hpp
FIRST(SurfaceState, formula, maths::Formula);
NEXT(SurfaceState, formula, form, maths::SurfaceForm);
NEXT(SurfaceState, form, home, maths::Region);
NEXT(SurfaceState, home, values, NamedValues);
NEXT(SurfaceState, values, show, std::set<Overlay>);
NEXT(SurfaceState, show, levels, std::vector<double>);
NEXT(SurfaceState, levels, see_through, bool);
NEXT(SurfaceState, see_through, toured_formula, std::string);
GIVES((an<const SurfaceState&>().shows(an<Overlay>())), bool);
GIVES((an<const SurfaceState&>().has_point()), bool);
GIVES((an<const SurfaceState&>().point()), glm::dvec3);
GIVES((an<SurfaceState&>().set_point(an<const glm::dvec3 &>())), void);
FIRST(SurfacePreset, title, std::string);
NEXT(SurfacePreset, title, formula, std::optional<maths::Formula>);
NEXT(SurfacePreset, formula, values, NamedValues);
NEXT(SurfacePreset, values, show, std::optional<std::set<Overlay>>);
NEXT(SurfacePreset, show, levels, std::optional<std::vector<double>>);
FIRST(SurfaceSpec, caption, Caption);
NEXT(SurfaceSpec, caption, prompts, Prompts);
NEXT(SurfaceSpec, prompts, initial, SurfaceState);
NEXT(SurfaceSpec, initial, declared, maths::Parameters);
NEXT(SurfaceSpec, declared, slider_ranges, std::map<std::string, maths::Range, std::less<>>);
NEXT(SurfaceSpec, slider_ranges, ranges, maths::Ranges);
NEXT(SurfaceSpec, ranges, domain, std::vector<maths::Formula>);
NEXT(SurfaceSpec, domain, constraint, std::optional<maths::Formula>);
NEXT(SurfaceSpec, constraint, resolution, int);
NEXT(SurfaceSpec, resolution, presets, std::vector<SurfacePreset>);
NEXT(SurfaceSpec, presets, toggles, std::set<Overlay>);
NEXT(SurfaceSpec, toggles, colors, std::array<uint32_t, 2>);
NEXT(SurfaceSpec, colors, editable, bool);
NEXT(SurfaceSpec, editable, axes, bool);
NEXT(SurfaceSpec, axes, in_well, bool);
NEXT(SurfaceSpec, in_well, insists_on_well, bool);
GIVES((parameter_names(an<const SurfaceSpec &>(), an<const maths::Formula &>())), std::vector<std::string>);
GIVES((slider_range(an<const SurfaceSpec &>(), an<const std::string &>())), maths::Range);
GIVES((parameters_in(an<const SurfaceSpec &>(), an<const SurfaceState &>())), maths::Parameters);
GIVES((with_formula(an<const SurfaceSpec &>(), an<SurfaceState>(), an<const maths::Formula &>())), SurfaceState);
GIVES((surface_of(an<const SurfaceSpec &>(), an<const SurfaceState &>(), an<int>())), maths::Surface);
GIVES((constraint_of(an<const SurfaceSpec &>(), an<const SurfaceState &>())), maths::Function);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/card.hpp
USE(Theme::light);
USE(Theme::dark);
FIRST(Palette, ground, glm::vec4);
NEXT(Palette, ground, ink, glm::vec4);
NEXT(Palette, ink, quiet_ink, glm::vec4);
NEXT(Palette, quiet_ink, rule, glm::vec4);
GIVES((palette_of(an<Theme>())), Palette);
FIRST(CardStyle, width, float);
NEXT(CardStyle, width, text_size, float);
NEXT(CardStyle, text_size, max_height, float);
NEXT(CardStyle, max_height, theme, Theme);
NEXT(CardStyle, theme, backed, bool);
GIVES((an<const CardStyle&>().operator==(an<const CardStyle &>())), bool);
FIRST(Card, parts, std::vector<render::Part>);
NEXT(Card, parts, size, glm::vec2);
NEXT(Card, size, thickness, float);
NEXT(Card, thickness, smallest_text, float);
NEXT(Card, smallest_text, shortened, bool);
FIRST(Caption, title, std::string);
NEXT(Caption, title, maker, std::string);
NEXT(Caption, maker, date, std::string);
NEXT(Caption, date, text, std::string);
NEXT(Caption, text, credit, std::string);
GIVES((an<const Caption&>().operator==(an<const Caption &>())), bool);
GIVES((placard(an<const Typesetter &>(), an<const Caption &>(), an<const CardStyle &>())), Card);
GIVES((text_panel(an<const Typesetter &>(), an<std::string_view>(), an<std::string_view>(), an<const CardStyle &>())), Card);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/font.hpp
USE(Font::units_per_em);
GIVES((Font::open(an<const std::string &>(), an<int>())), std::unique_ptr<Font>);
GIVES((an<const Font&>().shaper()), hb_font_t *);
GIVES((an<const Font&>().has(an<char32_t>())), bool);
GIVES((an<const Font&>().field(an<unsigned int>())), const GlyphField &);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/font_library.hpp
USE(FontLibrary());
GIVES((an<const FontLibrary&>().preferred(an<const TextStyle &>())), const Font &);
GIVES((an<const FontLibrary&>().covering(an<char32_t>(), an<const TextStyle &>())), const Font *);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/glyph_atlas.hpp
GIVES((glyph_parts(an<std::span<const PlacedGlyph>>())), std::vector<render::Part>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/glyph_field.hpp
USE(field_texels_per_em);
USE(field_spread);
USE(raster_pixels_per_texel);
FIRST(GlyphField, image, render::Image);
NEXT(GlyphField, image, top_left, glm::vec2);
GIVES((distance_field(an<const render::Image &>())), render::Image);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/installed_fonts.hpp
GIVES((installed_font_families()), std::set<std::string>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/line_layout.hpp
FIRST(PlacedGlyph, font, const Font *);
NEXT(PlacedGlyph, font, index, unsigned int);
NEXT(PlacedGlyph, index, pen, glm::vec2);
NEXT(PlacedGlyph, pen, size, float);
NEXT(PlacedGlyph, size, color, glm::vec4);
FIRST(PlacedText, glyphs, std::vector<PlacedGlyph>);
NEXT(PlacedText, glyphs, extent, TextExtent);
GIVES((lay_out_lines(an<const std::vector<Paragraph> &>(), an<const TextLayout &>(), an<const FontLibrary &>())), PlacedText);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/paragraph.hpp
FIRST(Paragraph, characters, std::u32string);
NEXT(Paragraph, characters, styles, std::vector<const TextStyle *>);
GIVES((decode_utf8(an<std::string_view>())), std::u32string);
GIVES((paragraphs_of(an<const RichText &>(), an<std::size_t>())), std::vector<Paragraph>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/prose.hpp
USE(shortest_wrapped_line);
FIRST(ProseBlock, kind, ProseBlock::Kind);
NEXT(ProseBlock, kind, text, std::string);
USE(ProseBlock::Kind::paragraph);
USE(ProseBlock::Kind::heading);
USE(ProseBlock::Kind::item);
GIVES((read_prose(an<std::string_view>())), std::vector<ProseBlock>);
GIVES((read_prose(an<std::string_view>(), an<std::size_t>())), std::vector<ProseBlock>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/rich_text.hpp
USE(Typeface::sans);
USE(Typeface::serif);
USE(Typeface::mono);
USE(Baseline::normal);
USE(Baseline::raised);
USE(Baseline::lowered);
FIRST(TextStyle, face, Typeface);
NEXT(TextStyle, face, bold, bool);
NEXT(TextStyle, bold, italic, bool);
NEXT(TextStyle, italic, baseline, Baseline);
NEXT(TextStyle, baseline, scale, float);
NEXT(TextStyle, scale, color, std::optional<glm::vec4>);
NEXT(TextStyle, color, rise, float);
NEXT(TextStyle, rise, tabular_figures, bool);
FIRST(TextRun, text, std::string);
NEXT(TextRun, text, style, TextStyle);
SAME(RichText, std::vector<TextRun>);
USE(Align::start);
USE(Align::centre);
USE(Align::end);
FIRST(TextLayout, size, float);
NEXT(TextLayout, size, color, glm::vec4);
NEXT(TextLayout, color, width, float);
NEXT(TextLayout, width, max_height, float);
NEXT(TextLayout, max_height, align, Align);
NEXT(TextLayout, align, anchor, glm::vec2);
NEXT(TextLayout, anchor, line_spacing, float);
FIRST(TextExtent, size, glm::vec2);
NEXT(TextExtent, size, longest_line, float);
NEXT(TextExtent, longest_line, lines, int);
NEXT(TextExtent, lines, shortened, bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/shaping.hpp
FIRST(ShapedGlyph, font, const Font *);
NEXT(ShapedGlyph, font, index, unsigned int);
NEXT(ShapedGlyph, index, style, const TextStyle *);
NEXT(ShapedGlyph, style, cluster, std::size_t);
NEXT(ShapedGlyph, cluster, level, int);
NEXT(ShapedGlyph, level, is_space, bool);
NEXT(ShapedGlyph, is_space, size, float);
NEXT(ShapedGlyph, size, advance, float);
NEXT(ShapedGlyph, advance, offset, glm::vec2);
FIRST(ShapedParagraph, glyphs, std::vector<ShapedGlyph>);
NEXT(ShapedParagraph, glyphs, right_to_left, bool);
GIVES((shape(an<const Paragraph &>(), an<const FontLibrary &>())), ShapedParagraph);
GIVES((is_invisible(an<char32_t>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/typesetter.hpp
FIRST(TextBlock, parts, std::vector<render::Part>);
NEXT(TextBlock, parts, extent, TextExtent);
USE(Typesetter::max_bytes);
USE(Typesetter());
GIVES((an<const Typesetter&>().set(an<const RichText &>(), an<const TextLayout &>())), TextBlock);
GIVES((an<const Typesetter&>().set(an<std::string_view>(), an<const TextLayout &>())), TextBlock);
GIVES((an<const Typesetter&>().set(an<std::string_view>(), an<const TextLayout &>(), an<const TextStyle &>())), TextBlock);
GIVES((an<const Typesetter&>().measure(an<const RichText &>(), an<const TextLayout &>())), TextExtent);
GIVES((an<const Typesetter&>().measure(an<std::string_view>(), an<const TextLayout &>())), TextExtent);
GIVES((an<const Typesetter&>().measure(an<std::string_view>(), an<const TextLayout &>(), an<const TextStyle &>())), TextExtent);
GIVES((an<const Typesetter&>().missing_characters(an<std::string_view>())), std::u32string);
GIVES((reading_distance(an<float>(), an<float>())), float);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/text/words.hpp
GIVES((unbreakable_words(an<std::string_view>())), std::vector<std::string_view>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/tours/staging.hpp
GIVES((stage_tour(an<Venue &>(), an<const Tour &>(), an<std::size_t>())), void);
GIVES((stage_tour(an<Venue &>(), an<const Tour &>(), an<std::size_t>(), an<double>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/tours/step_target.hpp
FIRST(StepTarget, scene, const SceneSpec *);
NEXT(StepTarget, scene, exhibit, const ExhibitSpec *);
GIVES((find_step_target(an<const config::Value &>(), an<const std::vector<SceneSpec> &>(), an<const SceneSpec &>())), std::optional<StepTarget>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/tours/tour.hpp
FIRST(TourStep, place, config::SourcePlace);
NEXT(TourStep, place, scene, std::string);
NEXT(TourStep, scene, exhibit, std::string);
NEXT(TourStep, exhibit, title, std::string);
NEXT(TourStep, title, text, std::string);
NEXT(TourStep, text, narration, NarrationSpec);
NEXT(TourStep, narration, seconds, std::optional<double>);
NEXT(TourStep, seconds, ease_seconds, double);
NEXT(TourStep, ease_seconds, state, std::any);
FIRST(Tour, id, std::string);
NEXT(Tour, id, title, std::string);
NEXT(Tour, title, steps, std::vector<TourStep>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/tours/tour_keys.hpp
USE(most_tours);
USE(most_tour_steps);
FIRST(TourSource, table, config::Table);
NEXT(TourSource, table, scene, std::string);
GIVES((read_tours(an<std::span<const TourSource>>(), an<const std::vector<SceneSpec> &>(), an<config::Severity>())), std::vector<Tour>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/venue.hpp
FIRST(Progress, loaded, std::size_t);
NEXT(Progress, loaded, total, std::size_t);
GIVES((an<const Progress&>().operator==(an<const Progress &>())), bool);
FIRST(Narration, exhibit, std::string);
NEXT(Narration, exhibit, audio, std::filesystem::path);
NEXT(Narration, audio, position, glm::vec3);
NEXT(Narration, position, autoplay, bool);
FIRST(Provisions, cache, std::shared_ptr<DiskCache>);
NEXT(Provisions, cache, demand, Demand);
USE(Venue(an<Exhibition>(), an<const Typesetter &>()));
USE(Venue(an<Exhibition>(), an<const Typesetter &>(), an<std::string_view>(), an<const Provisions &>()));
GIVES((an<const Venue&>().exhibition()), const Exhibition &);
GIVES((an<const Venue&>().scene()), const SceneSpec &);
GIVES((an<Venue&>().enter(an<std::string_view>())), void);
GIVES((an<Venue&>().revise(an<Exhibition>())), bool);
GIVES((an<const Venue&>().store()), const std::shared_ptr<Store> &);
GIVES((an<const Venue&>().scene_of(an<std::string_view>())), const std::string &);
GIVES((an<const Venue&>().exhibit_ids()), std::vector<std::string>);
GIVES((an<const Venue&>().area()), const camera::WalkableArea &);
GIVES((an<const Venue&>().opening()), const Opening &);
GIVES((an<Venue&>().set_demand(an<const Demand &>())), void);
GIVES((an<Venue&>().update(an<const Moment &>())), void);
GIVES((an<const Venue&>().draw(an<render::DrawList &>(), an<const glm::vec3 &>())), void);
GIVES((an<Venue&>().hide_labels()), void);
GIVES((an<const Venue&>().progress()), Progress);
GIVES((an<Venue&>().wait_until_loaded()), void);
GIVES((an<Venue&>().wait_for_next()), bool);
GIVES((an<Venue&>().take_warnings()), std::vector<config::Diagnostic>);
GIVES((an<Venue&>().pick(an<const pointers::Ray &>(), an<const glm::vec3 &>())), std::optional<pointers::Hit>);
GIVES((an<Venue&>().handle(an<const pointers::PointerEvent &>())), std::optional<Request>);
GIVES((an<const Venue&>().takes_drags(an<uint64_t>())), bool);
GIVES((an<const Venue&>().exhibit_at(an<uint64_t>())), std::optional<std::string>);
GIVES((an<const Venue&>().controls(an<const glm::vec3 &>())), std::vector<ControlPlace>);
GIVES((an<const Venue&>().glide_to(an<std::string_view>())), GlideRequest);
GIVES((an<Venue&>().set_focus(an<const std::optional<std::string> &>())), void);
GIVES((an<const Venue&>().focus()), const std::optional<std::string> &);
GIVES((an<Venue&>().keyboard_owner()), Exhibit *);
GIVES((an<Venue&>().exhibit(an<std::string_view>())), Exhibit &);
GIVES((an<const Venue&>().inspect(an<std::string_view>())), nlohmann::json);
GIVES((an<const Venue&>().node_count()), std::size_t);
GIVES((an<const Venue&>().narrations()), const std::vector<Narration> &);
GIVES((an<Venue&>().show_transcript(an<std::string_view>(), an<double>(), an<double>())), void);
GIVES((an<Venue&>().hide_transcript()), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/button.hpp
USE(ButtonLook::key);
USE(ButtonLook::toggle);
DERIVES(Button, Widget);
USE(Button(an<const WidgetSite &>(), an<std::string>(), an<float>()));
USE(Button(an<const WidgetSite &>(), an<std::string>(), an<float>(), an<ButtonLook>()));
GIVES((Button::natural_width(an<const Typesetter &>(), an<std::string_view>(), an<float>())), float);
GIVES((Button::natural_width(an<const Typesetter &>(), an<std::string_view>(), an<float>(), an<ButtonLook>())), float);
GIVES((an<const Button&>().size()), glm::vec2);
GIVES((an<Button&>().clicked(an<const pointers::PointerEvent &>())), bool);
GIVES((an<const Button&>().selected()), bool);
GIVES((an<Button&>().set_selected(an<bool>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/drag_point.hpp
DERIVES(DragPoint, Widget);
USE(DragPoint(an<const WidgetSite &>()));
GIVES((an<DragPoint&>().pulled(an<const pointers::PointerEvent &>())), std::optional<pointers::Ray>);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/easing.hpp
SAME(NamedValues, std::map<std::string, double, std::less<>>);
USE(Easing::duration);
GIVES((an<Easing&>().start(an<const NamedValues &>(), an<const NamedValues &>())), void);
GIVES((an<Easing&>().start(an<const NamedValues &>(), an<const NamedValues &>(), an<double>())), void);
GIVES((an<Easing&>().release(an<std::string_view>())), void);
GIVES((an<Easing&>().advance(an<double>(), an<NamedValues &>())), bool);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/plate.hpp
GIVES((plate(an<const glm::vec3 &>(), an<const glm::vec2 &>(), an<float>(), an<const glm::vec4 &>())), render::Part);
GIVES((append_text(an<std::vector<render::Part> &>(), an<const TextBlock &>(), an<const glm::vec3 &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/slider.hpp
FIRST(SliderScale, min, double);
NEXT(SliderScale, min, max, double);
NEXT(SliderScale, max, step, double);
NEXT(SliderScale, step, detent, double);
GIVES((an<const SliderScale&>().operator==(an<const SliderScale &>())), bool);
GIVES((an<const SliderScale&>().value_at(an<double>())), double);
GIVES((an<const SliderScale&>().detents()), std::vector<double>);
DERIVES(Slider, Widget);
USE(Slider(an<const WidgetSite &>(), an<const RichText &>(), an<const SliderScale &>(), an<float>()));
USE(Slider(an<const WidgetSite &>(), an<const RichText &>(), an<const SliderScale &>(), an<float>(), an<std::string>()));
GIVES((an<Slider&>().dragged(an<const pointers::PointerEvent &>())), std::optional<double>);
GIVES((an<const Slider&>().scale()), const SliderScale &);
GIVES((an<const Slider&>().value()), double);
GIVES((an<Slider&>().set_value(an<double>())), void);
GIVES((an<const Slider&>().knob_position(an<double>())), glm::vec3);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/text_field.hpp
DERIVES(TextField, Widget);
USE(TextField::height);
USE(TextField(an<const WidgetSite &>(), an<float>(), an<std::size_t>()));
GIVES((an<TextField&>().on_pointer(an<const pointers::PointerEvent &>())), void);
GIVES((an<const TextField&>().editing()), bool);
GIVES((an<TextField&>().type(an<std::string_view>())), bool);
GIVES((an<TextField&>().press(an<EditKey>())), bool);
GIVES((an<const TextField&>().text()), std::string);
GIVES((an<TextField&>().set_text(an<std::string_view>())), void);
GIVES((an<TextField&>().mark_fault(an<std::optional<std::size_t>>())), void);
USE(fault_rgb);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/widgets/widget.hpp
FIRST(WidgetSite, tree, SceneTree &);
NEXT(WidgetSite, tree, typesetter, const Typesetter &);
NEXT(WidgetSite, typesetter, parent, NodeId);
NEXT(WidgetSite, parent, text_size, float);
NEXT(WidgetSite, text_size, theme, Theme);
USE(control_height);
USE(Widget(an<const WidgetSite &>(), an<Touch>()));
GIVES((an<const Widget&>().id()), NodeId);
GIVES((an<const Widget&>().node()), Node &);
GIVES((an<const Widget&>().move_to(an<const glm::vec3 &>())), void);
}}
namespace vitrine::exhibits { void UNIQUE(use)() {  // exhibits/workers.hpp
SAME(Workers::Finish, std::function<void ()>);
SAME(Workers::Job, std::function<std::function<void ()> ()>);
USE(Workers());
USE(Workers(an<unsigned int>()));
GIVES((an<Workers&>().submit(an<Workers::Job>())), void);
GIVES((an<Workers&>().submit(an<Workers::Job>(), an<std::optional<glm::vec3>>())), void);
GIVES((an<Workers&>().set_visitor(an<const glm::vec3 &>())), void);
GIVES((an<Workers&>().finish()), bool);
GIVES((an<Workers&>().wait_and_finish()), bool);
GIVES((an<Workers&>().abandon()), void);
GIVES((Workers::default_loaders()), unsigned int);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/aimed_pointer.hpp
DERIVES(AimedPointer, Pointer);
GIVES((an<AimedPointer&>().set_eye(an<const camera::Pose &>())), void);
GIVES((an<AimedPointer&>().point_at(an<const glm::vec3 &>())), void);
GIVES((an<AimedPointer&>().nudge(an<glm::vec2>())), void);
GIVES((an<AimedPointer&>().lose()), void);
GIVES((an<AimedPointer&>().set_pressed(an<bool>())), void);
GIVES((an<const AimedPointer&>().point()), const std::optional<glm::vec3> &);
GIVES((an<const AimedPointer&>().ray()), std::optional<Ray>);
GIVES((an<const AimedPointer&>().button()), Button);
GIVES((an<const AimedPointer&>().click_tolerance()), float);
GIVES((an<const AimedPointer&>().aim()), glm::vec3);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/centre_pointer.hpp
DERIVES(CentrePointer, Pointer);
GIVES((an<CentrePointer&>().set_eye(an<const camera::Pose &>())), void);
GIVES((an<CentrePointer&>().lose()), void);
GIVES((an<CentrePointer&>().set_pressed(an<bool>())), void);
GIVES((an<const CentrePointer&>().ray()), std::optional<Ray>);
GIVES((an<const CentrePointer&>().button()), Button);
GIVES((an<const CentrePointer&>().click_tolerance()), float);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/controller_pointer.hpp
FIRST(HapticPulse, amplitude, float);
NEXT(HapticPulse, amplitude, seconds, float);
DERIVES(ControllerPointer, Pointer);
GIVES((an<ControllerPointer&>().set_aim(an<const glm::mat4 &>())), void);
GIVES((an<ControllerPointer&>().lose()), void);
GIVES((an<ControllerPointer&>().set_trigger(an<float>())), void);
GIVES((an<ControllerPointer&>().take_pulse()), std::optional<HapticPulse>);
GIVES((an<const ControllerPointer&>().ray()), std::optional<Ray>);
GIVES((an<const ControllerPointer&>().button()), Button);
GIVES((an<const ControllerPointer&>().click_tolerance()), float);
GIVES((an<ControllerPointer&>().feedback(an<Feedback>())), void);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/cursor_pointer.hpp
DERIVES(CursorPointer, Pointer);
GIVES((an<CursorPointer&>().set_view(an<const camera::Pose &>(), an<double>(), an<glm::vec2>())), void);
GIVES((an<CursorPointer&>().move_to(an<glm::vec2>())), void);
GIVES((an<CursorPointer&>().lose()), void);
GIVES((an<CursorPointer&>().set_pressed(an<bool>())), void);
GIVES((an<const CursorPointer&>().ray()), std::optional<Ray>);
GIVES((an<const CursorPointer&>().button()), Button);
GIVES((an<const CursorPointer&>().click_tolerance()), float);
GIVES((an<const CursorPointer&>().aim()), glm::vec3);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/gaze_pointer.hpp
USE(Dwell::nothing);
USE(Dwell::clicks);
USE(Dwell::grips);
DERIVES(GazePointer, Pointer);
GIVES((an<GazePointer&>().set_eye(an<const camera::Pose &>())), void);
GIVES((an<GazePointer&>().lose()), void);
GIVES((an<GazePointer&>().dwell(an<double>(), an<double>(), an<uint64_t>(), an<Dwell>())), void);
GIVES((an<const GazePointer&>().progress()), float);
GIVES((an<GazePointer&>().set_pressed(an<bool>())), void);
GIVES((an<const GazePointer&>().ray()), std::optional<Ray>);
GIVES((an<const GazePointer&>().button()), Button);
GIVES((an<const GazePointer&>().click_tolerance()), float);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/hand_pointer.hpp
SAME(HandJoints, std::array<glm::vec3, 26>);
USE(Side::left);
USE(Side::right);
DERIVES(HandPointer, Pointer);
USE(HandPointer(an<PointerId>(), an<Side>()));
GIVES((an<HandPointer&>().track(an<const HandJoints &>(), an<const glm::mat4 &>(), an<const glm::mat4 &>(), an<double>())), void);
GIVES((an<HandPointer&>().lose()), void);
GIVES((an<const HandPointer&>().pinch()), float);
GIVES((an<const HandPointer&>().ray()), std::optional<Ray>);
GIVES((an<const HandPointer&>().button()), Button);
GIVES((an<const HandPointer&>().click_tolerance()), float);
GIVES((an<const HandPointer&>().aim()), glm::vec3);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/hit.hpp
SAME(TargetId, uint64_t);
USE(no_target);
FIRST(Hit, target, uint64_t);
NEXT(Hit, target, distance, float);
NEXT(Hit, distance, point, glm::vec3);
NEXT(Hit, point, is_handle, bool);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/pointer.hpp
SAME(PointerId, int);
GIVES((an<Button&>().set(an<bool>())), void);
GIVES((an<const Button&>().pressed()), bool);
GIVES((an<const Button&>().changes()), uint64_t);
USE(Feedback::hover);
USE(Feedback::press);
USE(Feedback::click);
USE(Feedback::detent);
HEIR(Pointer, auto ray() const -> std::optional<Ray> override; auto button() const -> Button override; auto click_tolerance() const -> float override; auto aim() const -> glm::vec3 override; auto feedback(Feedback) -> void override;);
GIVES((an<const Pointer&>().id()), PointerId);
GIVES((an<const Pointer&>().pressed()), bool);
GIVES((an<const Pointer&>().ray()), std::optional<Ray>);
GIVES((an<const Pointer&>().button()), Button);
GIVES((an<const Pointer&>().click_tolerance()), float);
GIVES((an<const Pointer&>().aim()), glm::vec3);
GIVES((an<Pointer&>().feedback(an<Feedback>())), void);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/pointer_event.hpp
USE(PointerAction::hover_enter);
USE(PointerAction::hover_leave);
USE(PointerAction::press);
USE(PointerAction::drag);
USE(PointerAction::release);
USE(PointerAction::click);
USE(PointerAction::cancel);
FIRST(PointerEvent, action, PointerAction);
NEXT(PointerEvent, action, pointer, PointerId);
NEXT(PointerEvent, pointer, hit, std::optional<Hit>);
NEXT(PointerEvent, hit, ray, Ray);
NEXT(PointerEvent, ray, source, Pointer *);
GIVES((an<const PointerEvent&>().target()), uint64_t);
GIVES((an<const PointerEvent&>().feedback(an<Feedback>())), void);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/ray.hpp
FIRST(Ray, origin, glm::vec3);
NEXT(Ray, origin, direction, glm::vec3);
GIVES((an<const Ray&>().at(an<float>())), glm::vec3);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/router.hpp
SAME(Pick, std::function<std::optional<Hit> (const Ray &)>);
GIVES((an<Router&>().update(an<std::span<Pointer *const>>(), an<const Pick &>())), std::vector<PointerEvent>);
GIVES((an<Router&>().cancel(an<PointerId>())), std::vector<PointerEvent>);
GIVES((an<const Router&>().hit(an<PointerId>())), std::optional<Hit>);
GIVES((an<const Router&>().hovered(an<PointerId>())), uint64_t);
GIVES((an<const Router&>().dragging(an<PointerId>())), bool);
}}
namespace vitrine::pointers { void UNIQUE(use)() {  // pointers/touch_pointer.hpp
DERIVES(TouchPointer, Pointer);
SAME(TouchPointer::Finger, int64_t);
USE(TouchPointer(an<PointerId>()));
GIVES((an<TouchPointer&>().set_view(an<const camera::Pose &>(), an<double>(), an<glm::vec2>())), void);
GIVES((an<TouchPointer&>().touch(an<int64_t>(), an<glm::vec2>())), void);
GIVES((an<TouchPointer&>().lift(an<int64_t>())), void);
GIVES((an<TouchPointer&>().lose()), void);
GIVES((an<TouchPointer&>().advance()), void);
GIVES((an<const TouchPointer&>().motion()), glm::vec2);
GIVES((an<const TouchPointer&>().pinch()), float);
GIVES((an<const TouchPointer&>().pinch_centre()), std::optional<glm::vec2>);
GIVES((an<const TouchPointer&>().ray()), std::optional<Ray>);
GIVES((an<const TouchPointer&>().button()), Button);
GIVES((an<const TouchPointer&>().click_tolerance()), float);
GIVES((an<const TouchPointer&>().aim()), glm::vec3);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/box.hpp
FIRST(Box, min, glm::vec3);
NEXT(Box, min, max, glm::vec3);
GIVES((an<const Box&>().empty()), bool);
GIVES((an<const Box&>().centre()), glm::vec3);
GIVES((an<const Box&>().size()), glm::vec3);
GIVES((an<Box&>().include(an<const glm::vec3 &>())), void);
GIVES((an<Box&>().include(an<const Box &>())), void);
USE(Affine(an<const glm::mat4 &>()));
GIVES((an<const Affine&>().operator()(an<const glm::vec3 &>())), glm::vec3);
GIVES((greatest_scale(an<const glm::mat4 &>())), float);
GIVES((distance_to(an<const Box &>(), an<const glm::vec3 &>())), float);
GIVES((bounds_of(an<std::span<const glm::vec3>>())), Box);
GIVES((transformed(an<const Box &>(), an<const glm::mat4 &>())), Box);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/color.hpp
GIVES((linear_from_srgb(an<float>())), float);
GIVES((srgb_from_linear(an<float>())), float);
GIVES((srgb(an<uint32_t>())), glm::vec4);
GIVES((srgb(an<uint32_t>(), an<float>())), glm::vec4);
USE(accent_rgb);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/detail.hpp
FIRST(Level, mesh, const std::shared_ptr<const Mesh> *);
NEXT(Level, mesh, morph, float);
GIVES((level_within(an<const std::shared_ptr<const Mesh> &>(), an<float>())), Level);
USE(Pace::most_coarsening);
GIVES((an<Pace&>().note_frame(an<double>(), an<double>())), void);
GIVES((an<const Pace&>().coarsening()), float);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/draw_list.hpp
FIRST(Part, mesh, std::shared_ptr<const Mesh>);
NEXT(Part, mesh, material, std::shared_ptr<const Material>);
NEXT(Part, material, transform, glm::mat4);
FIRST(Draw, part, Part);
NEXT(Draw, part, tint, glm::vec4);
NEXT(Draw, tint, highlight, float);
NEXT(Draw, highlight, to_key_light, glm::vec3);
FIRST(DrawList, environment, std::shared_ptr<const Environment>);
NEXT(DrawList, environment, world, std::vector<Draw>);
NEXT(DrawList, world, overlay, std::vector<Draw>);
NEXT(DrawList, overlay, vignette, float);
NEXT(DrawList, vignette, fade, float);
NEXT(DrawList, fade, seen_from, std::vector<View>);
NEXT(DrawList, seen_from, speck, float);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/draw_order.hpp
USE(DrawStage::opaque);
USE(DrawStage::baked);
USE(DrawStage::decal);
USE(DrawStage::blended);
USE(DrawStage::text);
FIRST(OrderedDraw, draw, const Draw *);
NEXT(OrderedDraw, draw, stage, DrawStage);
NEXT(OrderedDraw, stage, order, float);
NEXT(OrderedDraw, order, level, Level);
NEXT(OrderedDraw, level, opacity, float);
GIVES((an<const OrderedDraw&>().blends()), bool);
FIRST(Tolerance, error, float);
NEXT(Tolerance, error, speck, float);
GIVES((order_draws(an<std::span<const Draw>>(), an<std::span<const View>>(), an<std::vector<OrderedDraw> &>())), void);
GIVES((order_draws(an<std::span<const Draw>>(), an<std::span<const View>>(), an<std::vector<OrderedDraw> &>(), an<const Tolerance &>())), void);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/environment.hpp
FIRST(AmbientLight, diffuse, std::array<glm::vec3, 9>);
NEXT(AmbientLight, diffuse, reflections, std::shared_ptr<const Texture>);
GIVES((prepare_ambient_light(an<const std::function<glm::vec<3, float> (const glm::vec<3, float> &)> &>())), AmbientLight);
FIRST(Panorama, picture, std::shared_ptr<const Texture>);
NEXT(Panorama, picture, half_size, glm::vec2);
NEXT(Panorama, half_size, height, float);
FIRST(Environment, ambient, AmbientLight);
NEXT(Environment, ambient, key_light, glm::vec3);
NEXT(Environment, key_light, panorama, Panorama);
NEXT(Environment, panorama, background, glm::vec3);
NEXT(Environment, background, backdrop, std::vector<Part>);
USE(brightest_baked_light);
USE(brightest_reflection);
GIVES((encode_light(an<Image &>(), an<int>(), an<int>(), an<const glm::vec3 &>())), void);
GIVES((encode_light(an<Image &>(), an<int>(), an<int>(), an<const glm::vec3 &>(), an<float>())), void);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/frustum.hpp
USE(Frustum(an<std::span<const View>>()));
GIVES((an<const Frustum&>().reaches(an<const Box &>())), bool);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/material.hpp
USE(Shading::lit);
USE(Shading::unlit);
USE(Shading::text);
USE(Shading::baked);
USE(AlphaMode::opaque);
USE(AlphaMode::mask);
USE(AlphaMode::blend);
USE(Wrap::repeat);
USE(Wrap::mirror);
USE(Wrap::clamp);
FIRST(TextureMap, texture, std::shared_ptr<const Texture>);
NEXT(TextureMap, texture, wrap_u, Wrap);
NEXT(TextureMap, wrap_u, wrap_v, Wrap);
NEXT(TextureMap, wrap_v, nearest, bool);
NEXT(TextureMap, nearest, second_uvs, bool);
NEXT(TextureMap, second_uvs, uv_transform, glm::mat3x2);
FIRST(Material, shading, Shading);
NEXT(Material, shading, base_color, glm::vec4);
NEXT(Material, base_color, metallic, float);
NEXT(Material, metallic, roughness, float);
NEXT(Material, roughness, emissive, glm::vec3);
NEXT(Material, emissive, normal_scale, float);
NEXT(Material, normal_scale, occlusion_strength, float);
NEXT(Material, occlusion_strength, transmission, float);
NEXT(Material, transmission, alpha_mode, AlphaMode);
NEXT(Material, alpha_mode, alpha_cutoff, float);
NEXT(Material, alpha_cutoff, double_sided, bool);
NEXT(Material, double_sided, decal, bool);
NEXT(Material, decal, in_floor, bool);
NEXT(Material, in_floor, shadow_from_mesh, std::optional<glm::mat4>);
NEXT(Material, shadow_from_mesh, back_color, std::optional<glm::vec3>);
NEXT(Material, back_color, coordinate_lines, float);
NEXT(Material, coordinate_lines, sheen, float);
NEXT(Material, sheen, base_color_map, TextureMap);
NEXT(Material, base_color_map, metallic_roughness_map, TextureMap);
NEXT(Material, metallic_roughness_map, normal_map, TextureMap);
NEXT(Material, normal_map, occlusion_map, TextureMap);
NEXT(Material, occlusion_map, emissive_map, TextureMap);
NEXT(Material, emissive_map, light_map, TextureMap);
NEXT(Material, light_map, relief_map, TextureMap);
GIVES((share(an<Material>())), std::shared_ptr<const Material>);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/mesh.hpp
USE(Topology::triangles);
USE(Topology::lines);
USE(Topology::points);
FIELD(Successor, vertex, uint32_t);
FIELD(Successor, place_only, uint32_t);
USE(Successor::none);
FIRST(Mesh, topology, Topology);
NEXT(Mesh, topology, positions, std::vector<glm::vec3>);
NEXT(Mesh, positions, normals, std::vector<glm::vec3>);
NEXT(Mesh, normals, tangents, std::vector<glm::vec4>);
NEXT(Mesh, tangents, uvs, std::vector<glm::vec2>);
NEXT(Mesh, uvs, second_uvs, std::vector<glm::vec2>);
NEXT(Mesh, second_uvs, colors, std::vector<glm::vec4>);
NEXT(Mesh, colors, indices, std::vector<uint32_t>);
NEXT(Mesh, indices, bounds, Box);
NEXT(Mesh, bounds, coarser, std::shared_ptr<const Mesh>);
NEXT(Mesh, coarser, successors, std::vector<Successor>);
NEXT(Mesh, successors, error, float);
GIVES((an<const Mesh&>().triangle_count()), std::size_t);
GIVES((share(an<Mesh>())), std::shared_ptr<const Mesh>);
GIVES((bytes_of(an<const Mesh &>())), std::size_t);
GIVES((append(an<Mesh &>(), an<const Mesh &>())), void);
GIVES((append(an<Mesh &>(), an<const Mesh &>(), an<const glm::mat4 &>())), void);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/range_pool.hpp
USE(RangePool(an<uint64_t>()));
GIVES((an<RangePool&>().take(an<uint64_t>(), an<uint64_t>())), std::optional<uint64_t>);
GIVES((an<RangePool&>().give_back(an<uint64_t>(), an<uint64_t>())), void);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/shapes.hpp
GIVES((box_mesh(an<const glm::vec3 &>())), Mesh);
GIVES((box_mesh(an<const glm::vec3 &>(), an<float>())), Mesh);
GIVES((lathe_mesh(an<std::span<const glm::vec2>>())), Mesh);
GIVES((lathe_mesh(an<std::span<const glm::vec2>>(), an<int>())), Mesh);
GIVES((sphere_mesh(an<float>())), Mesh);
GIVES((sphere_mesh(an<float>(), an<int>())), Mesh);
GIVES((tube_mesh(an<std::span<const glm::vec3>>(), an<float>())), Mesh);
GIVES((tube_mesh(an<std::span<const glm::vec3>>(), an<float>(), an<int>())), Mesh);
GIVES((rounded_rectangle_mesh(an<const glm::vec2 &>())), Mesh);
GIVES((rounded_rectangle_mesh(an<const glm::vec2 &>(), an<float>())), Mesh);
GIVES((picture_mesh(an<const glm::vec2 &>())), Mesh);
GIVES((aligned_with(an<const glm::vec3 &>(), an<const glm::vec3 &>())), glm::mat4);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/texture.hpp
USE(PixelFormat::srgb8);
USE(PixelFormat::linear8);
USE(PixelFormat::single8);
GIVES((channels_of(an<PixelFormat>())), int);
FIRST(Image, width, int);
NEXT(Image, width, height, int);
NEXT(Image, height, format, PixelFormat);
NEXT(Image, format, pixels, std::vector<uint8_t>);
USE(portable_texture_side);
FIRST(Texture, levels, std::vector<Image>);
GIVES((bytes_of(an<const Texture &>())), std::size_t);
GIVES((halved(an<const Image &>())), Image);
GIVES((share(an<Image>())), std::shared_ptr<const Texture>);
GIVES((share(an<Image>(), an<int>())), std::shared_ptr<const Texture>);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/veil.hpp
USE(Veil());
GIVES((an<const Veil&>().draws(an<const DrawList &>(), an<const View &>())), std::vector<Draw>);
GIVES((an<const Veil&>().draws(an<const DrawList &>(), an<const View &>(), an<std::vector<Draw> &>())), void);
}}
namespace vitrine::render { void UNIQUE(use)() {  // render/view.hpp
FIRST(View, world_from_eye, glm::mat4);
NEXT(View, world_from_eye, left, float);
NEXT(View, left, right, float);
NEXT(View, right, down, float);
NEXT(View, down, up, float);
NEXT(View, up, near_plane, float);
NEXT(View, near_plane, far_plane, float);
GIVES((an<const View&>().position()), glm::vec3);
GIVES((pixels_per_radian(an<const View &>(), an<int>())), float);
GIVES((clip_from_world(an<const View &>())), glm::mat4);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/asset_cache.hpp
FIRST(GpuMaterial, uniforms, Buffer);
NEXT(GpuMaterial, uniforms, descriptors, DescriptorSet);
NEXT(GpuMaterial, descriptors, features, uint32_t);
NEXT(GpuMaterial, features, whole, bool);
FIRST(Filtering, between_levels, bool);
NEXT(Filtering, between_levels, anisotropy, int);
USE(AssetCache(an<const Device &>(), an<Allocator &>(), an<Descriptors &>()));
GIVES((an<AssetCache&>().begin_frame(an<Frame &>(), an<std::size_t>())), void);
GIVES((an<const AssetCache&>().left_some()), bool);
GIVES((an<const AssetCache&>().expect(an<const render::Mesh *>(), an<const render::Material *>())), void);
GIVES((an<AssetCache&>().mesh(an<const std::shared_ptr<const render::Mesh> &>())), const GpuMesh *);
GIVES((an<AssetCache&>().material(an<const std::shared_ptr<const render::Material> &>())), const GpuMaterial &);
GIVES((an<AssetCache&>().texture(an<const std::shared_ptr<const render::Texture> &>())), const GpuTexture &);
GIVES((an<AssetCache&>().set_filtering(an<const Filtering &>())), void);
GIVES((an<const AssetCache&>().stats()), MemoryStats);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/barrier.hpp
FIRST(ImageUse, layout, vk::ImageLayout);
NEXT(ImageUse, layout, stage, vk::PipelineStageFlags);
NEXT(ImageUse, stage, access, vk::AccessFlags);
}}
namespace vitrine::render::vulkan::image_use { void UNIQUE(use)() {  // render/vulkan/barrier.hpp
SAME(Layout, vk::ImageLayout);
SAME(Stage, vk::PipelineStageFlagBits);
SAME(Access, vk::AccessFlagBits);
USE(none);
USE(copy_source);
USE(copy_target);
USE(sampled);
USE(attachment);
USE(presented);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/barrier.hpp
GIVES((whole_image()), vk::ImageSubresourceRange);
GIVES((whole_image(an<vk::ImageAspectFlags>())), vk::ImageSubresourceRange);
GIVES((change_use(an<const vk::raii::CommandBuffer &>(), an<vk::Image>(), an<const ImageUse &>(), an<const ImageUse &>())), void);
GIVES((change_use(an<const vk::raii::CommandBuffer &>(), an<vk::Image>(), an<const ImageUse &>(), an<const ImageUse &>(), an<const vk::ImageSubresourceRange &>())), void);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/call_list.hpp
USE(CallList(an<Allocator &>(), an<AssetCache &>()));
GIVES((an<CallList&>().set_omitted_features(an<uint32_t>())), void);
GIVES((an<CallList&>().clear(an<std::size_t>())), void);
GIVES((an<CallList&>().add(an<const render::OrderedDraw &>(), an<uint32_t>(), an<DepthUse>())), void);
GIVES((an<CallList&>().write_instances(an<Frame &>())), void);
GIVES((an<CallList&>().issue(an<Pipelines &>(), an<vk::PipelineLayout>(), an<const RenderTarget &>(), an<Frame &>())), FrameStats);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/descriptors.hpp
FIRST(SamplerChoice, wrap_u, render::Wrap);
NEXT(SamplerChoice, wrap_u, wrap_v, render::Wrap);
NEXT(SamplerChoice, wrap_v, nearest, bool);
NEXT(SamplerChoice, nearest, between_levels, bool);
NEXT(SamplerChoice, between_levels, anisotropy, int);
GIVES((an<const SamplerChoice&>().operator<=>(an<const SamplerChoice &>())), std::strong_ordering);
FIRST(DescriptorSet, pool, std::shared_ptr<vk::raii::DescriptorPool>);
NEXT(DescriptorSet, pool, handle, vk::raii::DescriptorSet);
USE(Descriptors(an<const Device &>()));
GIVES((an<const Descriptors&>().pipeline_layout()), vk::PipelineLayout);
GIVES((an<Descriptors&>().frame_set()), DescriptorSet);
GIVES((an<Descriptors&>().material_set()), DescriptorSet);
GIVES((an<Descriptors&>().sampled(an<vk::ImageView>(), an<const SamplerChoice &>())), vk::DescriptorImageInfo);
GIVES((an<const Descriptors&>().fill(an<vk::DescriptorSet>(), an<vk::Buffer>(), an<std::span<const vk::DescriptorImageInfo>>())), void);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/device.hpp
FIELD(Device, context, vk::raii::Context);
FIELD(Device, instance, vk::raii::Instance);
FIELD(Device, surface, vk::raii::SurfaceKHR);
FIELD(Device, gpu, vk::raii::PhysicalDevice);
FIELD(Device, properties, vk::PhysicalDeviceProperties);
FIELD(Device, features, vk::PhysicalDeviceFeatures);
FIELD(Device, queue_family, uint32_t);
FIELD(Device, logical, vk::raii::Device);
FIELD(Device, queue, vk::raii::Queue);
USE(Device(an<const DeviceSource &>()));
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/device_source.hpp
DERIVES(GraphicsError, std::runtime_error);
USE(GraphicsError::Cause::lost_device);
USE(GraphicsError::Cause::no_memory);
USE(GraphicsError::Cause::other);
USE(GraphicsError(an<const std::string &>()));
USE(GraphicsError(an<const std::string &>(), an<GraphicsError::Cause>()));
GIVES((an<const GraphicsError&>().cause()), GraphicsError::Cause);
FIRST(DeviceSource, instance_extensions, std::vector<std::string>);
NEXT(DeviceSource, instance_extensions, create_surface, std::function<VkSurfaceKHR_T *(VkInstance_T *)>);
NEXT(DeviceSource, create_surface, create_instance, std::function<VkInstance_T *(const VkInstanceCreateInfo &)>);
NEXT(DeviceSource, create_instance, choose_gpu, std::function<VkPhysicalDevice_T *(VkInstance_T *)>);
NEXT(DeviceSource, choose_gpu, create_device, std::function<VkDevice_T *(VkPhysicalDevice_T *, const VkDeviceCreateInfo &)>);
FIRST(DeviceHandles, instance, VkInstance);
NEXT(DeviceHandles, instance, gpu, VkPhysicalDevice);
NEXT(DeviceHandles, gpu, device, VkDevice);
NEXT(DeviceHandles, device, queue_family, uint32_t);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/frame.hpp
FIRST(Frame, pool, vk::raii::CommandPool);
NEXT(Frame, pool, commands, vk::raii::CommandBuffer);
NEXT(Frame, commands, finished, vk::raii::Fence);
NEXT(Frame, finished, image_acquired, vk::raii::Semaphore);
NEXT(Frame, image_acquired, uniforms, Buffer);
NEXT(Frame, uniforms, descriptors, DescriptorSet);
NEXT(Frame, descriptors, instances, std::optional<Buffer>);
NEXT(Frame, instances, retired, std::vector<std::shared_ptr<void>>);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/frame_ring.hpp
USE(FrameRing(an<const Device &>(), an<Allocator &>(), an<Descriptors &>()));
GIVES((an<FrameRing&>().begin()), Frame &);
GIVES((an<const FrameRing&>().submit(an<Frame &>())), void);
GIVES((an<const FrameRing&>().submit(an<Frame &>(), an<vk::Semaphore>(), an<vk::PipelineStageFlags>())), void);
GIVES((an<const FrameRing&>().finish(an<Frame &>())), void);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/image_copies.hpp
FIRST(SizedImage, image, vk::Image);
NEXT(SizedImage, image, size, glm::ivec2);
GIVES((copy_to_mirror(an<const vk::raii::CommandBuffer &>(), an<const SizedImage &>(), an<const SizedImage &>())), void);
GIVES((copy_to_host(an<const vk::raii::CommandBuffer &>(), an<const SizedImage &>(), an<vk::Buffer>())), void);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/memory.hpp
USE(MemoryUse::gpu_only);
USE(MemoryUse::upload);
USE(MemoryUse::readback);
USE(Allocation(an<std::shared_ptr<MemoryBlock>>(), an<vk::DeviceSize>(), an<vk::DeviceSize>()));
USE(Allocation(an<Allocation &&>()));
GIVES((an<const Allocation&>().memory()), vk::DeviceMemory);
GIVES((an<const Allocation&>().offset()), vk::DeviceSize);
GIVES((an<const Allocation&>().size()), vk::DeviceSize);
GIVES((an<const Allocation&>().mapped()), std::byte *);
FIRST(Buffer, allocation, Allocation);
NEXT(Buffer, allocation, handle, vk::raii::Buffer);
FIRST(GpuImage, allocation, Allocation);
NEXT(GpuImage, allocation, handle, vk::raii::Image);
USE(Allocator(an<const Device &>()));
GIVES((an<Allocator&>().buffer(an<vk::DeviceSize>(), an<vk::BufferUsageFlags>(), an<MemoryUse>())), Buffer);
GIVES((an<Allocator&>().image(an<const vk::ImageCreateInfo &>())), GpuImage);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/pipelines.hpp
USE(DepthUse::none);
USE(DepthUse::test);
USE(DepthUse::test_and_write);
FIRST(PipelineKey, shading, render::Shading);
NEXT(PipelineKey, shading, features, uint32_t);
NEXT(PipelineKey, features, streams, uint32_t);
NEXT(PipelineKey, streams, topology, render::Topology);
NEXT(PipelineKey, topology, cull, vk::CullModeFlagBits);
NEXT(PipelineKey, cull, mirrored, bool);
NEXT(PipelineKey, mirrored, depth, DepthUse);
GIVES((an<const PipelineKey&>().operator<=>(an<const PipelineKey &>())), std::strong_ordering);
USE(Pipelines(an<const Device &>(), an<vk::PipelineLayout>()));
GIVES((an<Pipelines&>().get(an<const PipelineKey &>(), an<const RenderTarget &>())), vk::Pipeline);
GIVES((an<const Pipelines&>().compiled()), std::vector<uint8_t>);
GIVES((an<Pipelines&>().recall(an<std::span<const uint8_t>>())), void);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/render_target.hpp
FIRST(TargetFormat, color, vk::Format);
NEXT(TargetFormat, color, kept_depth, vk::Format);
NEXT(TargetFormat, kept_depth, samples, vk::SampleCountFlagBits);
NEXT(TargetFormat, samples, views, uint32_t);
GIVES((an<const TargetFormat&>().multisampled()), bool);
GIVES((an<const TargetFormat&>().keeps_depth()), bool);
GIVES((an<const TargetFormat&>().operator<=>(an<const TargetFormat &>())), std::strong_ordering);
USE(RenderTarget(an<const Device &>(), an<Allocator &>(), an<const TargetFormat &>(), an<glm::ivec2>()));
GIVES((an<const RenderTarget&>().format()), const TargetFormat &);
GIVES((an<const RenderTarget&>().size()), glm::ivec2);
GIVES((an<const RenderTarget&>().pass()), vk::RenderPass);
GIVES((an<RenderTarget&>().begin(an<const vk::raii::CommandBuffer &>(), an<vk::Image>(), an<vk::Image>(), an<const glm::vec3 &>())), void);
GIVES((make_attachment(an<Allocator &>(), an<const TargetFormat &>(), an<glm::ivec2>(), an<vk::Format>(), an<vk::ImageUsageFlags>())), GpuImage);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/renderer.hpp
FIRST(StereoTarget, size, glm::ivec2);
NEXT(StereoTarget, size, color, VkImage);
NEXT(StereoTarget, color, color_format, VkFormat);
NEXT(StereoTarget, color_format, depth, VkImage);
NEXT(StereoTarget, depth, depth_format, VkFormat);
NEXT(StereoTarget, depth_format, hidden_areas, std::array<std::shared_ptr<const render::Mesh>, 2>);
FIRST(FrameStats, draws, std::size_t);
NEXT(FrameStats, draws, triangles, std::size_t);
NEXT(FrameStats, triangles, cpu_ms, double);
NEXT(FrameStats, cpu_ms, driver_ms, double);
FIRST(MemoryStats, meshes, std::size_t);
NEXT(MemoryStats, meshes, textures, std::size_t);
NEXT(MemoryStats, textures, gpu_bytes, std::size_t);
USE(Renderer::best_quality);
USE(Renderer());
USE(Renderer(an<const DeviceSource &>()));
GIVES((an<const Renderer&>().handles()), DeviceHandles);
GIVES((an<const Renderer&>().gpu_name()), std::string);
GIVES((an<Renderer&>().set_quality(an<int>())), void);
GIVES((an<Renderer&>().set_allowed_error(an<float>())), void);
GIVES((an<Renderer&>().set_vsync(an<bool>())), void);
GIVES((an<Renderer&>().draw_window(an<const render::DrawList &>(), an<const render::View &>(), an<glm::ivec2>())), bool);
GIVES((an<Renderer&>().draw_stereo(an<const render::DrawList &>(), an<const std::array<render::View, 2> &>(), an<const StereoTarget &>(), an<std::optional<glm::ivec2>>())), void);
GIVES((an<Renderer&>().draw_offscreen(an<const render::DrawList &>(), an<const render::View &>(), an<glm::ivec2>())), FrameStats);
GIVES((an<Renderer&>().draw_offscreen_stereo(an<const render::DrawList &>(), an<const std::array<render::View, 2> &>(), an<glm::ivec2>())), FrameStats);
GIVES((an<const Renderer&>().latest()), const FrameStats &);
GIVES((an<const Renderer&>().made_do()), bool);
GIVES((an<Renderer&>().capture(an<const render::DrawList &>(), an<const render::View &>(), an<glm::ivec2>())), render::Image);
GIVES((an<Renderer&>().release_targets()), void);
GIVES((an<const Renderer&>().compiled_pipelines()), std::vector<uint8_t>);
GIVES((an<Renderer&>().recall_pipelines(an<std::span<const uint8_t>>())), void);
GIVES((an<Renderer&>().memory()), MemoryStats);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/scene_pass.hpp
FIRST(Destination, target, RenderTarget &);
NEXT(Destination, target, color, vk::Image);
NEXT(Destination, color, depth, vk::Image);
NEXT(Destination, depth, allowed_upload_bytes, std::size_t);
NEXT(Destination, allowed_upload_bytes, hidden_areas, std::span<const std::shared_ptr<const render::Mesh>>);
USE(ScenePass(an<const Device &>(), an<Allocator &>(), an<Descriptors &>(), an<AssetCache &>()));
GIVES((an<ScenePass&>().set_omitted_features(an<uint32_t>())), void);
GIVES((an<ScenePass&>().set_allowed_error(an<float>())), void);
GIVES((an<ScenePass&>().pipelines()), Pipelines &);
GIVES((an<ScenePass&>().record(an<const render::DrawList &>(), an<std::span<const render::View>>(), an<const Destination &>(), an<Frame &>())), FrameStats);
}}
namespace vitrine::render::vulkan::feature { void UNIQUE(use)() {  // render/vulkan/shader_data.hpp
SAME(uint, uint32_t);
USE(has_normals);
USE(has_tangents);
USE(has_uvs);
USE(has_second_uvs);
USE(has_colors);
USE(has_base_color_map);
USE(has_metallic_roughness_map);
USE(has_normal_map);
USE(has_occlusion_map);
USE(has_emissive_map);
USE(has_light_map);
USE(has_relief_map);
USE(has_uv_choices);
USE(has_back_color);
USE(has_coordinate_lines);
USE(has_sheen);
USE(is_masked);
USE(is_blended);
USE(uses_alpha);
USE(is_decal);
USE(is_text);
USE(is_distant);
USE(is_overlay);
USE(is_multisampled);
USE(is_points);
USE(is_in_floor);
USE(has_self_shadow);
USE(has_successors);
USE(is_hidden_area);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/shader_data.hpp
USE(material_maps);
FIRST(FrameData, clip_from_world, std::array<glm::mat4, 2>);
NEXT(FrameData, clip_from_world, eye, std::array<glm::vec4, 2>);
NEXT(FrameData, eye, diffuse, std::array<glm::vec4, 9>);
NEXT(FrameData, diffuse, key_light, glm::vec4);
NEXT(FrameData, key_light, accent, glm::vec4);
NEXT(FrameData, accent, panorama_half_size, glm::vec2);
NEXT(FrameData, panorama_half_size, panorama_height, float);
NEXT(FrameData, panorama_height, pixels_per_radian, float);
NEXT(FrameData, pixels_per_radian, target_size, glm::vec2);
NEXT(FrameData, target_size, brightest_baked_light, float);
NEXT(FrameData, brightest_baked_light, brightest_reflection, float);
FIRST(MaterialData, base_color, glm::vec4);
NEXT(MaterialData, base_color, emissive, glm::vec3);
NEXT(MaterialData, emissive, alpha_cutoff, float);
NEXT(MaterialData, alpha_cutoff, back_color, glm::vec3);
NEXT(MaterialData, back_color, transmission, float);
NEXT(MaterialData, transmission, metallic, float);
NEXT(MaterialData, metallic, roughness, float);
NEXT(MaterialData, roughness, normal_scale, float);
NEXT(MaterialData, normal_scale, occlusion_strength, float);
NEXT(MaterialData, occlusion_strength, coordinate_lines, float);
NEXT(MaterialData, coordinate_lines, sheen, float);
NEXT(MaterialData, sheen, padding, glm::vec2);
NEXT(MaterialData, padding, shadow_from_mesh, glm::mat3x4);
NEXT(MaterialData, shadow_from_mesh, uv_rows, std::array<glm::vec4, 2 * material_maps.size()>);
FIRST(DrawData, tint, glm::vec4);
NEXT(DrawData, tint, to_key_light, glm::vec3);
NEXT(DrawData, to_key_light, highlight, float);
NEXT(DrawData, highlight, normal_from_relief, glm::mat3x4);
GIVES((an<const DrawData&>().operator==(an<const DrawData &>())), bool);
FIRST(InstanceData, world_from_mesh, glm::mat3x4);
NEXT(InstanceData, world_from_mesh, morph, float);
NEXT(InstanceData, morph, shift_scale, float);
NEXT(InstanceData, shift_scale, error, float);
NEXT(InstanceData, error, point_diameter, float);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/swapchain.hpp
USE(Swapchain::State::ready);
USE(Swapchain::State::remade);
USE(Swapchain::State::not_ready);
USE(Swapchain(an<const Device &>()));
GIVES((an<Swapchain&>().update(an<glm::ivec2>(), an<bool>())), Swapchain::State);
GIVES((an<Swapchain&>().acquire(an<vk::Semaphore>(), an<std::chrono::nanoseconds>())), std::optional<uint32_t>);
GIVES((an<Swapchain&>().present(an<uint32_t>())), void);
GIVES((an<const Swapchain&>().image(an<uint32_t>())), vk::Image);
GIVES((an<const Swapchain&>().drawn(an<uint32_t>())), vk::Semaphore);
GIVES((an<const Swapchain&>().format()), vk::Format);
GIVES((an<const Swapchain&>().size()), glm::ivec2);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/uploader.hpp
FIRST(GpuMesh, buffer, Buffer);
NEXT(GpuMesh, buffer, streams, uint32_t);
NEXT(GpuMesh, streams, index_offset, vk::DeviceSize);
NEXT(GpuMesh, index_offset, index_type, vk::IndexType);
NEXT(GpuMesh, index_type, vertices_sent, std::size_t);
NEXT(GpuMesh, vertices_sent, indices_sent, std::size_t);
NEXT(GpuMesh, indices_sent, whole, bool);
FIRST(GpuTexture, image, GpuImage);
NEXT(GpuTexture, image, skipped, std::size_t);
NEXT(GpuTexture, skipped, first_complete, uint32_t);
NEXT(GpuTexture, first_complete, rows_sent, int);
NEXT(GpuTexture, rows_sent, view, std::shared_ptr<vk::raii::ImageView>);
USE(Uploader::unlimited);
USE(Uploader(an<const Device &>(), an<Allocator &>()));
GIVES((an<Uploader&>().begin_frame(an<Frame &>(), an<std::size_t>())), void);
GIVES((an<const Uploader&>().left_some()), bool);
GIVES((an<Uploader&>().make_room_for(an<const render::Mesh &>())), GpuMesh);
GIVES((an<Uploader&>().make_room_for(an<const render::Texture &>())), GpuTexture);
GIVES((an<Uploader&>().advance(an<const render::Mesh &>(), an<GpuMesh &>())), void);
GIVES((an<Uploader&>().advance(an<const render::Texture &>(), an<GpuTexture &>())), void);
}}
namespace vitrine::render::vulkan { void UNIQUE(use)() {  // render/vulkan/vertex_layout.hpp
FIELD(VertexLayout, attributes, std::array<vk::VertexInputAttributeDescription, 14>);
FIELD(VertexLayout, stride, uint32_t);
USE(VertexLayout(an<uint32_t>()));
GIVES((streams_of(an<const render::Mesh &>())), uint32_t);
GIVES((shift_scale(an<const render::Mesh &>())), float);
GIVES((pack_vertices(an<const render::Mesh &>(), an<std::size_t>(), an<std::size_t>(), an<std::byte *>())), void);
}}
namespace vitrine::shell::audio { void UNIQUE(use)() {  // shell/audio/narration_cue.hpp
FIRST(Listener, world_from_head, glm::mat4);
NEXT(Listener, world_from_head, gliding, bool);
NEXT(Listener, gliding, arrivals, int);
FIRST(NarrationCue::Change, leave, bool);
NEXT(NarrationCue::Change, leave, start, const exhibits::Narration *);
GIVES((an<NarrationCue&>().update(an<std::span<const exhibits::Narration>>(), an<const Listener &>(), an<const std::optional<std::string> &>(), an<double>(), an<const std::function<bool (const exhibits::Narration &)> &>())), NarrationCue::Change);
}}
namespace vitrine::shell::audio { void UNIQUE(use)() {  // shell/audio/narrator.hpp
USE(Narrator(an<bool>()));
GIVES((an<Narrator&>().update(an<exhibits::Venue &>(), an<const Listener &>(), an<double>(), an<float>())), void);
GIVES((an<Narrator&>().reset()), void);
GIVES((an<Narrator&>().hush(an<exhibits::Venue &>())), void);
GIVES((an<Narrator&>().set_guided(an<bool>())), void);
GIVES((an<Narrator&>().speak_for_guide(an<const exhibits::Narration &>())), void);
GIVES((an<Narrator&>().end_guided_speech()), void);
FIRST(Narrator::Position, seconds, double);
NEXT(Narrator::Position, seconds, duration, double);
GIVES((an<const Narrator&>().guided_position()), std::optional<Narrator::Position>);
GIVES((an<const Narrator&>().is_speaking()), bool);
GIVES((an<const Narrator&>().speaking()), std::optional<std::string>);
}}
namespace vitrine::shell::audio { void UNIQUE(use)() {  // shell/audio/sound_file.hpp
DERIVES(SoundError, std::runtime_error);
USE(longest_sound_seconds);
USE(SoundFile(an<const std::filesystem::path &>()));
GIVES((an<const SoundFile&>().sample_rate()), int);
GIVES((an<const SoundFile&>().duration()), double);
GIVES((an<SoundFile&>().read(an<std::size_t>())), std::vector<int16_t>);
GIVES((sound_file_problem(an<const std::filesystem::path &>())), std::optional<std::string>);
}}
namespace vitrine::shell::audio { void UNIQUE(use)() {  // shell/audio/sound_player.hpp
USE(SoundPlayer());
GIVES((an<SoundPlayer&>().play(an<const std::filesystem::path &>(), an<const glm::vec3 &>())), std::future<double>);
GIVES((an<SoundPlayer&>().fade_out()), void);
GIVES((an<SoundPlayer&>().listen_from(an<const glm::mat4 &>(), an<float>())), void);
}}
namespace vitrine::shell::audio { void UNIQUE(use)() {  // shell/audio/voice.hpp
USE(SoundDevice());
GIVES((an<const SoundDevice&>().present()), bool);
GIVES((an<const SoundDevice&>().name()), std::string);
GIVES((an<SoundDevice&>().listen_from(an<const glm::mat4 &>(), an<float>())), void);
USE(Voice(an<SoundFile>(), an<const glm::vec3 &>()));
GIVES((an<Voice&>().fade_out()), void);
GIVES((an<Voice&>().advance(an<float>())), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/bar/bar.hpp
USE(Bar::Sheet::none);
USE(Bar::Sheet::tours);
USE(Bar::Sheet::languages);
USE(Bar::Sheet::map);
USE(Bar(an<Visit &>(), an<const exhibits::Typesetter &>()));
GIVES((an<Bar&>().offer_tours()), void);
GIVES((an<Bar&>().close_sheet()), void);
GIVES((an<const Bar&>().has_sheet()), bool);
GIVES((an<Bar&>().revise()), void);
GIVES((an<Bar&>().stand()), void);
GIVES((an<const Bar&>().pick(an<const pointers::Ray &>(), an<const std::optional<pointers::Hit> &>())), std::optional<pointers::Hit>);
GIVES((an<Bar&>().handle(an<const pointers::PointerEvent &>())), bool);
GIVES((an<const Bar&>().stops()), std::vector<MenuStop>);
GIVES((an<Bar&>().act()), void);
GIVES((an<Bar&>().update(an<double>(), an<const pointers::Pick &>())), void);
GIVES((an<const Bar&>().draw(an<render::DrawList &>())), void);
GIVES((an<const Bar&>().fills_width()), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/bar/faces.hpp
FIRST(BarKey, name, std::string);
NEXT(BarKey, name, label, std::string);
NEXT(BarKey, label, click, std::function<void ()>);
NEXT(BarKey, click, selected, bool);
FIRST(BoardStock, typesetter, const exhibits::Typesetter &);
NEXT(BoardStock, typesetter, serial, uint32_t);
GIVES((an<const BoardStock&>().board(an<glm::vec2>())), std::unique_ptr<Board>);
GIVES((add_key(an<Board &>(), an<const BarKey &>(), an<glm::vec2>(), an<float>())), void);
FIRST(StripWords, heading, std::string);
NEXT(StripWords, heading, text, std::string);
NEXT(StripWords, text, subtitle, std::string);
NEXT(StripWords, subtitle, keys, std::vector<BarKey>);
NEXT(StripWords, keys, extra_key, std::optional<BarKey>);
NEXT(StripWords, extra_key, fills_width, bool);
GIVES((make_strip(an<const BoardStock &>(), an<const StripWords &>(), an<float>())), std::unique_ptr<Board>);
GIVES((make_chooser(an<const BoardStock &>(), an<std::string_view>(), an<const std::vector<BarKey> &>(), an<const BarKey &>())), std::unique_ptr<Board>);
GIVES((make_notice(an<const BoardStock &>(), an<std::string_view>(), an<std::string_view>())), std::unique_ptr<Board>);
USE(sheet_margin);
USE(sheet_heading_room);
GIVES((add_heading(an<Board &>(), an<const exhibits::Typesetter &>(), an<std::string_view>(), an<const BarKey &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/bar/map_sheet.hpp
FIRST(MapSheet::Clicks, exhibit, std::function<void (const std::basic_string<char> &)>);
NEXT(MapSheet::Clicks, exhibit, scene, std::function<void (const std::basic_string<char> &)>);
NEXT(MapSheet::Clicks, scene, page, std::function<void (unsigned long)>);
NEXT(MapSheet::Clicks, page, close, BarKey);
FIRST(MapSheet::Place, exhibit, std::string);
NEXT(MapSheet::Place, exhibit, spot, glm::dvec2);
USE(MapSheet(an<const exhibits::Venue &>(), an<bool>()));
GIVES((MapSheet::page_of_focus(an<const exhibits::Venue &>())), std::size_t);
GIVES((an<const MapSheet&>().make(an<const BoardStock &>(), an<const exhibits::Venue &>(), an<const camera::Pose &>(), an<std::size_t>(), an<const MapSheet::Clicks &>())), std::unique_ptr<Board>);
GIVES((an<const MapSheet&>().place_at(an<glm::vec2>())), std::optional<MapSheet::Place>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/built_in.hpp
GIVES((built_in_exhibition()), std::filesystem::path);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/body_state.hpp
GIVES((format_body_state(an<const camera::MoveState &>())), std::string);
GIVES((parse_body_state(an<std::string_view>())), camera::MoveState);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/command.hpp
FIRST(Session, visit, Visit &);
NEXT(Session, visit, display, Displays &);
NEXT(Session, display, headless, bool);
NEXT(Session, headless, quitting, bool);
GIVES((an<const Session&>().over()), bool);
SAME(Reply, std::string);
FIRST(Command, name, std::string_view);
NEXT(Command, name, arguments, std::string_view);
NEXT(Command, arguments, purpose, std::string_view);
NEXT(Command, purpose, fewest, std::size_t);
NEXT(Command, fewest, most, std::size_t);
NEXT(Command, most, waits, enum Command::Waits);
NEXT(Command, waits, run, Reply (*)(Session &, const Words &));
USE(Command::Waits::never);
USE(Command::Waits::if_headless);
USE(Command::Waits::always);
GIVES((movement_commands()), std::span<const Command>);
GIVES((exhibit_commands()), std::span<const Command>);
GIVES((tour_commands()), std::span<const Command>);
GIVES((menu_commands()), std::span<const Command>);
GIVES((picture_commands()), std::span<const Command>);
GIVES((visitor_commands()), std::span<const Command>);
GIVES((program_commands()), std::span<const Command>);
GIVES((tour_verbs()), const std::vector<std::string> &);
GIVES((all_commands()), std::vector<Command>);
GIVES((await_content(an<Session &>())), void);
GIVES((run_command(an<Session &>(), an<std::string_view>())), Reply);
GIVES((next_words(an<Visit &>(), an<std::string_view>())), std::vector<std::string>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/console.hpp
GIVES((run_console(an<const Options &>(), an<Visit &>(), an<Displays &>())), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/json_reply.hpp
GIVES((json_line(an<const nlohmann::json &>())), std::string);
GIVES((or_null(an<const std::optional<std::string> &>())), nlohmann::json);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/recorder.hpp
USE(Recorder(an<std::filesystem::path>()));
GIVES((an<Recorder&>().follow(an<const camera::FirstPersonRig &>(), an<std::string_view>(), an<const config::Settings &>())), void);
GIVES((an<Recorder&>().save()), void);
GIVES((an<const Recorder&>().file()), const std::filesystem::path &);
GIVES((an<const Recorder&>().ticks()), int64_t);
GIVES((an<const Recorder&>().state()), const camera::MoveState &);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/replay.hpp
USE(max_ticks);
FIRST(ReplayStep, input, camera::MoveInput);
NEXT(ReplayStep, input, yaw, std::optional<double>);
NEXT(ReplayStep, yaw, pitch, std::optional<double>);
NEXT(ReplayStep, pitch, ticks, int);
GIVES((an<const ReplayStep&>().operator==(an<const ReplayStep &>())), bool);
GIVES((parse_replay(an<std::string_view>(), an<const config::Settings &>())), std::vector<ReplayStep>);
GIVES((format_step(an<const ReplayStep &>(), an<const config::Settings &>())), std::string);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/script.hpp
SAME(Words, std::vector<std::string>);
GIVES((split_commands(an<std::string_view>())), std::vector<std::string>);
GIVES((split_words(an<std::string_view>())), Words);
GIVES((quote_word(an<std::string_view>())), std::string);
GIVES((read_number(an<std::string_view>(), an<std::string_view>(), an<double>(), an<double>())), double);
GIVES((read_count(an<std::string_view>(), an<std::string_view>(), an<int>(), an<int>())), int);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/console/standard_input.hpp
USE(StandardInput::max_line_bytes);
USE(StandardInput());
GIVES((an<StandardInput&>().take_line()), std::optional<std::string>);
GIVES((an<const StandardInput&>().ended()), bool);
GIVES((an<const StandardInput&>().await_line(an<std::chrono::milliseconds>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/controls/bindings.hpp
FIRST(ActionInfo, action, Action);
NEXT(ActionInfo, action, name, std::string_view);
NEXT(ActionInfo, name, usual_keys, std::string_view);
NEXT(ActionInfo, usual_keys, classic_keys, std::string_view);
NEXT(ActionInfo, classic_keys, purpose, std::string_view);
GIVES((all_actions()), std::span<const ActionInfo>);
GIVES((action_named(an<std::string_view>())), const ActionInfo &);
GIVES((rebind(an<config::KeyBindings &>(), an<const ActionInfo &>(), an<const std::optional<std::vector<Key>> &>())), void);
USE(Bindings());
USE(Bindings(an<config::KeyBindings>()));
GIVES((an<const Bindings&>().chosen()), const config::KeyBindings &);
GIVES((an<const Bindings&>().problems()), const std::vector<std::string> &);
GIVES((an<const Bindings&>().action_of(an<Key>(), an<const config::Settings &>())), Action);
GIVES((an<const Bindings&>().keys_of(an<Action>(), an<const config::Settings &>())), std::vector<Key>);
GIVES((an<const Bindings&>().intent_of(an<const Input &>(), an<const config::Settings &>())), Intent);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/controls/intent.hpp
USE(Action::forward);
USE(Action::back);
USE(Action::left);
USE(Action::right);
USE(Action::up);
USE(Action::down);
USE(Action::turn_left);
USE(Action::turn_right);
USE(Action::look_up);
USE(Action::look_down);
USE(Action::run);
USE(Action::jump);
USE(Action::crouch);
USE(Action::zoom);
USE(Action::next_piece);
USE(Action::previous_piece);
USE(Action::next_control);
USE(Action::previous_control);
USE(Action::press);
USE(Action::cancel);
USE(Action::home);
USE(Action::menu);
USE(Action::mode);
USE(Action::help);
USE(Action::fullscreen);
USE(Action::screenshot);
USE(Action::tour);
USE(Action::language);
USE(Action::none);
USE(Action::count);
FIRST(Intent, held, EnumSet<Action>);
NEXT(Intent, held, begun, std::vector<Action>);
NEXT(Intent, begun, look, glm::dvec2);
GIVES((an<const Intent&>().axis(an<Action>(), an<Action>())), double);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/controls/stepper.hpp
SAME(Stepper::Places, std::span<const exhibits::ControlPlace>);
USE(Stepper(an<pointers::PointerId>()));
GIVES((an<Stepper&>().step(an<int>(), an<Stepper::Places>())), void);
GIVES((an<Stepper&>().unmark()), void);
GIVES((an<const Stepper&>().marked()), const std::optional<exhibits::ControlPlace> &);
GIVES((an<Stepper&>().advance(an<Intent &>(), an<double>(), an<Stepper::Places>(), an<const camera::Pose &>())), void);
GIVES((an<Stepper&>().pointer()), pointers::AimedPointer &);
GIVES((an<const Stepper&>().pointer()), const pointers::AimedPointer &);
GIVES((an<const Stepper&>().hit_along(an<const pointers::Ray &>())), std::optional<pointers::Hit>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/alert.hpp
GIVES((show_alert(an<std::string_view>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/controls.hpp
USE(Device::keyboard);
USE(Device::gamepad);
USE(Device::touch);
GIVES((device_in_use(an<const Input &>(), an<const config::Settings &>(), an<Device>())), Device);
FIRST(Situation, bindings, const Bindings &);
NEXT(Situation, bindings, settings, const config::Settings &);
NEXT(Situation, settings, device, Device);
NEXT(Situation, device, on_foot, bool);
NEXT(Situation, on_foot, captured, bool);
NEXT(Situation, captured, marking, bool);
NEXT(Situation, marking, prompts, exhibits::Prompts);
NEXT(Situation, prompts, has_tours, bool);
NEXT(Situation, has_tours, has_languages, bool);
GIVES((list_controls(an<const Situation &>())), std::vector<Control>);
GIVES((controls_hint(an<const Situation &>())), std::string);
GIVES((typing_hint(an<const Situation &>())), std::string);
GIVES((an<HintWatch&>().news(an<const Situation &>(), an<bool>(), an<bool>())), std::optional<std::string>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/gamepads.hpp
USE(Gamepads());
GIVES((an<Gamepads&>().take(an<const SDL_Event &>(), an<Input &>())), void);
GIVES((an<Gamepads&>().read(an<Input &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/keyboard.hpp
GIVES((key_at(an<int>())), std::optional<Key>);
GIVES((key_name(an<Key>())), std::string);
GIVES((key_named(an<std::string_view>())), std::optional<Key>);
GIVES((key_label(an<Key>())), std::string);
GIVES((key_labelled(an<std::string_view>())), std::optional<Key>);
GIVES((bindable_key(an<std::optional<Key>>(), an<std::string_view>())), Key);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/shown_frame.hpp
FIRST(ShownFrame, list, render::DrawList);
NEXT(ShownFrame, list, view, render::View);
NEXT(ShownFrame, view, size, glm::ivec2);
NEXT(ShownFrame, size, quality, int);
NEXT(ShownFrame, quality, allowed_error, double);
GIVES((looks_the_same(an<const ShownFrame &>(), an<const ShownFrame &>())), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/snapshots.hpp
GIVES((an<Snapshots&>().save(an<render::Image>())), void);
GIVES((an<Snapshots&>().take_outcome()), std::optional<std::string>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/desktop/window.hpp
USE(Window::whole_screen);
USE(Window(an<const std::string &>(), an<glm::ivec2>(), an<bool>()));
GIVES((an<const Window&>().with_surface(an<render::vulkan::DeviceSource>())), render::vulkan::DeviceSource);
GIVES((an<Window&>().poll()), Input);
GIVES((Window::await_event(an<std::chrono::milliseconds>())), void);
GIVES((an<const Window&>().size()), glm::ivec2);
GIVES((an<const Window&>().pixels_per_unit()), float);
GIVES((an<const Window&>().refresh_period()), double);
GIVES((an<const Window&>().visible()), bool);
GIVES((an<const Window&>().closed()), bool);
GIVES((an<const Window&>().damaged()), bool);
GIVES((an<Window&>().set_click_captures(an<bool>())), void);
GIVES((an<Window&>().set_captured(an<bool>())), void);
GIVES((an<const Window&>().captured()), bool);
GIVES((an<Window&>().set_typing(an<bool>())), void);
GIVES((an<Window&>().show_hand_cursor(an<bool>())), void);
GIVES((an<Window&>().toggle_fullscreen()), void);
GIVES((an<Window&>().lock_down()), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/display.hpp
HEIR(Display, auto run_frame(Visit &, double) -> double override; auto paced() const -> bool override; auto closed() const -> bool override; auto show_notice(std::string_view) -> void override; auto painter() -> Painter & override;);
GIVES((an<Display&>().run_frame(an<Visit &>(), an<double>())), double);
GIVES((an<const Display&>().paced()), bool);
GIVES((an<const Display&>().closed()), bool);
GIVES((an<Display&>().show_notice(an<std::string_view>())), void);
GIVES((an<Display&>().painter()), Painter &);
GIVES((report_frame(an<Visit &>(), an<Painter &>(), an<double>(), an<double>())), void);
GIVES((open_offscreen_display()), std::unique_ptr<Display>);
GIVES((open_window_display(an<Window &>(), an<DropDown &>(), an<const exhibits::Typesetter &>())), std::unique_ptr<Display>);
GIVES((open_headset_display(an<std::unique_ptr<xr::Runtime>>(), an<Window *>())), std::unique_ptr<Display>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/display/graphics_recovery.hpp
GIVES((GraphicsRecovery::may_help(an<const render::vulkan::GraphicsError &>())), bool);
GIVES((an<GraphicsRecovery&>().prepare(an<const render::vulkan::GraphicsError &>(), an<config::Settings &>())), std::string);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/display/painter.hpp
USE(Painter());
USE(Painter(an<const render::vulkan::DeviceSource &>()));
GIVES((an<Painter&>().renderer()), render::vulkan::Renderer &);
GIVES((an<Painter&>().for_still(an<const config::Settings &>())), render::vulkan::Renderer &);
GIVES((an<Painter&>().for_motion(an<const config::Settings &>())), render::vulkan::Renderer &);
GIVES((Painter::aim(an<render::DrawList &>(), an<std::span<const render::View>>(), an<int>(), an<const config::Settings &>())), void);
GIVES((an<Painter&>().note_frame(an<double>(), an<double>())), void);
GIVES((an<const Painter&>().gave_way()), bool);
GIVES((an<const Painter&>().allowed_error()), float);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/displays.hpp
DERIVES(Displays, Display);
USE(Displays(an<const Options &>(), an<Visit &>(), an<const exhibits::Typesetter &>()));
GIVES((an<Displays&>().run_frame(an<Visit &>(), an<double>())), double);
GIVES((an<const Displays&>().paced()), bool);
GIVES((an<const Displays&>().closed()), bool);
GIVES((an<Displays&>().painter()), Painter &);
GIVES((an<Displays&>().show_notice(an<std::string_view>())), void);
GIVES((an<Displays&>().switch_mode(an<Visit &>(), an<std::string_view>())), void);
GIVES((an<Displays&>().restore_graphics(an<Visit &>(), an<render::vulkan::GraphicsError>())), void);
GIVES((an<Displays&>().drop_down()), DropDown &);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/doctor/doctor.hpp
GIVES((run_doctor()), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/doctor/findings.hpp
USE(Verdict::ok);
USE(Verdict::limited);
USE(Verdict::missing);
FIRST(Finding, verdict, Verdict);
NEXT(Finding, verdict, found, std::string);
NEXT(Finding, found, remedy, std::string);
GIVES((examine_gpu()), Finding);
GIVES((examine_display()), Finding);
GIVES((examine_runtime()), Finding);
GIVES((examine_headset()), Finding);
GIVES((examine_sound()), Finding);
GIVES((examine_fonts()), Finding);
GIVES((examine_folders()), Finding);
GIVES((examine_examples()), Finding);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/extensions.hpp
DERIVES(DevicePointer, pointers::Pointer);
HEIR(DevicePointer, auto ray() const -> std::optional<pointers::Ray> override; auto button() const -> pointers::Button override; auto click_tolerance() const -> float override; auto aim() const -> glm::vec3 override; auto feedback(pointers::Feedback) -> void override; auto advance(const camera::Pose &, const Input &) -> void override;);
GIVES((an<DevicePointer&>().advance(an<const camera::Pose &>(), an<const Input &>())), void);
FIRST(Extensions, kinds, std::vector<exhibits::Kind>);
NEXT(Extensions, kinds, pointers, std::vector<std::function<std::unique_ptr<DevicePointer> (int)>>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/input.hpp
USE(Key::enter);
USE(Key::escape);
USE(Key::backspace);
USE(Key::tab);
USE(Key::grave);
USE(Key::f1);
USE(Key::f12);
USE(Key::home);
USE(Key::page_up);
USE(Key::erase);
USE(Key::end);
USE(Key::page_down);
USE(Key::right);
USE(Key::left);
USE(Key::down);
USE(Key::up);
USE(Key::first_pad_button);
USE(Key::count);
GIVES((is_pad_button(an<Key>())), bool);
SAME(KeySet, EnumSet<Key>);
FIRST(Keystroke, key, std::optional<Key>);
NEXT(Keystroke, key, text, std::string);
NEXT(Keystroke, text, repeat, bool);
FIRST(KeyboardInput, held, KeySet);
NEXT(KeyboardInput, held, strokes, std::vector<Keystroke>);
FIRST(MouseInput, position, std::optional<glm::vec2>);
NEXT(MouseInput, position, motion, glm::vec2);
NEXT(MouseInput, motion, wheel, float);
NEXT(MouseInput, wheel, left, bool);
NEXT(MouseInput, left, right, bool);
NEXT(MouseInput, right, captured, bool);
NEXT(MouseInput, captured, interrupted, bool);
FIRST(GamepadInput, left_stick, glm::vec2);
NEXT(GamepadInput, left_stick, right_stick, glm::vec2);
FIRST(Touch, finger, int64_t);
NEXT(Touch, finger, position, std::optional<glm::vec2>);
NEXT(Touch, position, landed, bool);
FIRST(TrackedPose, position, glm::vec3);
NEXT(TrackedPose, position, orientation, glm::quat);
GIVES((an<const TrackedPose&>().matrix()), glm::mat4);
FIRST(EyeInput, pose, TrackedPose);
NEXT(EyeInput, pose, left, float);
NEXT(EyeInput, left, right, float);
NEXT(EyeInput, right, down, float);
NEXT(EyeInput, down, up, float);
FIRST(ControllerInput, aim, std::optional<TrackedPose>);
NEXT(ControllerInput, aim, grip, std::optional<TrackedPose>);
NEXT(ControllerInput, grip, trigger, float);
NEXT(ControllerInput, trigger, stick, glm::vec2);
NEXT(ControllerInput, stick, menu, bool);
SAME(HandInput, std::array<glm::vec3, 26>);
FIRST(HeadsetInput, head, std::optional<TrackedPose>);
NEXT(HeadsetInput, head, eyes, std::array<EyeInput, 2>);
NEXT(HeadsetInput, eyes, controllers, std::array<ControllerInput, 2>);
NEXT(HeadsetInput, controllers, hands, std::array<std::optional<HandInput>, 2>);
NEXT(HeadsetInput, hands, focused, bool);
NEXT(HeadsetInput, focused, recentred, bool);
NEXT(HeadsetInput, recentred, state, std::string);
NEXT(HeadsetInput, state, eye_size, glm::ivec2);
FIRST(Input, seconds, double);
NEXT(Input, seconds, size, glm::ivec2);
NEXT(Input, size, keyboard, KeyboardInput);
NEXT(Input, keyboard, mouse, MouseInput);
NEXT(Input, mouse, gamepad, GamepadInput);
NEXT(Input, gamepad, touches, std::vector<Touch>);
NEXT(Input, touches, touches_lost, bool);
NEXT(Input, touches_lost, headset, std::optional<HeadsetInput>);
NEXT(Input, headset, scripted, std::optional<camera::MoveInput>);
NEXT(Input, scripted, intent, Intent);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/kiosk/attendance.hpp
USE(Attendance::News::none);
USE(Attendance::News::gone);
USE(Attendance::News::put_on);
GIVES((an<Attendance&>().advance(an<const Input &>(), an<bool>(), an<const config::Settings &>())), Attendance::News);
GIVES((an<Attendance&>().notice_use()), void);
GIVES((an<const Attendance&>().resting()), bool);
GIVES((an<const Attendance&>().countdown()), std::optional<int>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/kiosk/kiosk.hpp
FIRST(Kiosk, settings, config::Settings);
NEXT(Kiosk, settings, bindings, Bindings);
NEXT(Kiosk, bindings, language, std::string);
NEXT(Kiosk, language, tour, std::string);
NEXT(Kiosk, tour, attendance, Attendance);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/loading_report.hpp
GIVES((an<LoadingReport&>().update(an<exhibits::Venue &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/menu/board.hpp
FIRST(Board::Key, name, std::string);
NEXT(Board::Key, name, click, std::function<void ()>);
NEXT(Board::Key, click, selected, std::function<bool ()>);
FIRST(Board::Dial, name, std::string);
NEXT(Board::Dial, name, value, std::function<double ()>);
NEXT(Board::Dial, value, choose, std::function<void (double)>);
USE(Board(an<const exhibits::Typesetter &>(), an<glm::vec2>(), an<uint32_t>()));
GIVES((Board::is_board_target(an<uint64_t>())), bool);
GIVES((Board::has_serial(an<uint64_t>(), an<uint32_t>())), bool);
GIVES((an<Board&>().add_text(an<std::string_view>(), an<glm::vec2>(), an<float>())), void);
GIVES((an<Board&>().add_text(an<std::string_view>(), an<glm::vec2>(), an<float>(), an<float>(), an<const exhibits::TextStyle &>())), void);
GIVES((an<Board&>().add_block(an<const exhibits::TextBlock &>(), an<glm::vec2>())), void);
GIVES((an<Board&>().add_block(an<const exhibits::TextBlock &>(), an<glm::vec2>(), an<float>())), void);
GIVES((an<Board&>().add_part(an<render::Part>())), void);
GIVES((an<Board&>().add_rule(an<float>(), an<float>())), void);
GIVES((an<Board&>().add_button(an<Board::Key>(), an<std::string>(), an<glm::vec2>(), an<float>())), void);
GIVES((an<Board&>().add_slider(an<Board::Dial>(), an<const exhibits::SliderScale &>(), an<std::string>(), an<glm::vec2>(), an<float>())), void);
GIVES((an<Board&>().set_footnote(an<std::string_view>(), an<bool>())), void);
GIVES((an<const Board&>().size()), glm::vec2);
GIVES((an<Board&>().stand(an<const glm::mat4 &>())), void);
GIVES((an<const Board&>().place()), const glm::mat4 &);
GIVES((an<const Board&>().held()), bool);
GIVES((an<const Board&>().covers(an<const glm::vec3 &>())), bool);
GIVES((an<const Board&>().pick(an<const pointers::Ray &>())), std::optional<pointers::Hit>);
GIVES((an<Board&>().handle(an<pointers::PointerEvent>())), void);
GIVES((an<const Board&>().stops()), std::vector<MenuStop>);
GIVES((an<Board&>().update(an<double>())), void);
GIVES((an<const Board&>().draw(an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/menu/menu.hpp
FIRST(MenuView, eye, camera::Pose);
NEXT(MenuView, eye, mode, std::string_view);
NEXT(MenuView, mode, aspect, double);
NEXT(MenuView, aspect, prompts, exhibits::Prompts);
FIRST(MenuStop, name, std::string);
NEXT(MenuStop, name, target, uint64_t);
NEXT(MenuStop, target, point, glm::vec3);
NEXT(MenuStop, point, is_handle, bool);
USE(Menu(an<const exhibits::Typesetter &>(), an<config::Settings &>(), an<std::filesystem::path>()));
GIVES((an<Menu&>().open()), void);
GIVES((an<Menu&>().close()), void);
GIVES((an<Menu&>().toggle()), void);
GIVES((an<const Menu&>().is_open()), bool);
GIVES((an<Menu&>().serve_kiosk()), void);
GIVES((an<Menu&>().reset()), void);
GIVES((an<Menu&>().take_mode_request()), std::optional<std::string>);
GIVES((an<Menu&>().show_notice(an<std::string_view>())), void);
GIVES((an<Menu&>().take_turn()), double);
GIVES((an<Menu&>().set_gazing(an<bool>())), void);
GIVES((an<const Menu&>().gaze_paused()), bool);
GIVES((Menu::owns(an<uint64_t>())), bool);
GIVES((an<const Menu&>().pick(an<const pointers::Ray &>(), an<const std::optional<pointers::Hit> &>())), std::optional<pointers::Hit>);
GIVES((an<Menu&>().handle(an<const pointers::PointerEvent &>())), bool);
GIVES((an<const Menu&>().stops()), std::vector<MenuStop>);
GIVES((an<Menu&>().update(an<const MenuView &>(), an<double>(), an<const pointers::Pick &>())), void);
GIVES((an<const Menu&>().draw(an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/menu/pages.hpp
FIRST(MenuWishes, open, bool);
NEXT(MenuWishes, open, fetch, bool);
NEXT(MenuWishes, fetch, mode, std::optional<std::string>);
NEXT(MenuWishes, mode, turn, double);
NEXT(MenuWishes, turn, gaze_paused, bool);
NEXT(MenuWishes, gaze_paused, notice, std::optional<std::string>);
FIRST(MenuDesk, typesetter, const exhibits::Typesetter &);
NEXT(MenuDesk, typesetter, settings, config::Settings &);
NEXT(MenuDesk, settings, preferences, std::filesystem::path);
NEXT(MenuDesk, preferences, wishes, MenuWishes);
NEXT(MenuDesk, wishes, boards_made, uint32_t);
NEXT(MenuDesk, boards_made, in_kiosk, bool);
NEXT(MenuDesk, in_kiosk, prompts, exhibits::Prompts);
GIVES((make_panel(an<MenuDesk &>(), an<std::string_view>())), std::unique_ptr<Board>);
GIVES((make_dock(an<MenuDesk &>(), an<bool>())), std::unique_ptr<Board>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/menu/placement.hpp
GIVES((apparent_text_size(an<glm::vec2>(), an<const MenuView &>(), an<const config::Settings &>())), float);
GIVES((stand_before(an<const camera::Pose &>(), an<glm::vec2>(), an<float>(), an<float>(), an<float>(), an<const pointers::Pick &>())), glm::mat4);
GIVES((is_in_sight(an<const glm::mat4 &>(), an<const camera::Pose &>())), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/modes/headset_pointers.hpp
GIVES((an<HeadsetPointers&>().aim(an<const HeadsetInput &>(), an<const glm::mat4 &>(), an<double>(), an<std::optional<std::size_t>>())), void);
GIVES((an<HeadsetPointers&>().follow(an<const glm::mat4 &>())), void);
GIVES((an<HeadsetPointers&>().attend(an<const pointers::Router &>(), an<const World &>(), an<bool>())), void);
GIVES((an<HeadsetPointers&>().all()), std::vector<pointers::Pointer *>);
GIVES((an<const HeadsetPointers&>().gazing()), bool);
GIVES((an<const HeadsetPointers&>().is_on_ground(an<pointers::PointerId>())), bool);
GIVES((an<HeadsetPointers&>().take_pulse(an<std::size_t>())), std::optional<pointers::HapticPulse>);
GIVES((an<const HeadsetPointers&>().draw(an<render::DrawList &>(), an<const pointers::Router &>(), an<const xr::Markers &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/modes/mode.hpp
FIRST(World, area, const camera::WalkableArea &);
NEXT(World, area, settings, const config::Settings &);
NEXT(World, settings, fov, double);
NEXT(World, fov, handling, bool);
FIRST(Pinch, from, glm::dvec2);
NEXT(Pinch, from, to, glm::dvec2);
NEXT(Pinch, to, spread, double);
HEIR(Mode, auto name() const -> std::string_view override; auto open(const exhibits::Opening &, const World &) -> void override; auto place(const camera::Pose &, const World &) -> void override; auto take_over(const camera::Pose &, double, const World &) -> void override; auto glide(const exhibits::GlideRequest &, const World &) -> void override; auto refit(const exhibits::Opening &) -> void override; auto swipe(glm::dvec2) -> void override; auto pinch(const Pinch &) -> void override; auto advance(const Input &, const World &) -> void override; auto pointers() -> std::vector<pointers::Pointer *> override; auto handle(const pointers::PointerEvent &) -> std::optional<camera::Viewpoint> override; auto attend(const pointers::Router &, Menu &, const World &) -> void override; auto draw(render::DrawList &, const pointers::Router &) const -> void override; auto take_pulse(std::size_t) -> float override; auto pose() const -> camera::Pose override; auto body() const -> const camera::MoveState * override; auto walker() -> camera::FirstPersonRig * override; auto world_from_tracking() const -> glm::mat4 override; auto gliding() const -> bool override; auto take_arrivals() -> std::vector<camera::Arrival> override;);
GIVES((an<const Mode&>().name()), std::string_view);
GIVES((an<Mode&>().open(an<const exhibits::Opening &>(), an<const World &>())), void);
GIVES((an<Mode&>().place(an<const camera::Pose &>(), an<const World &>())), void);
GIVES((an<Mode&>().take_over(an<const camera::Pose &>(), an<double>(), an<const World &>())), void);
GIVES((an<Mode&>().glide(an<const exhibits::GlideRequest &>(), an<const World &>())), void);
GIVES((an<Mode&>().refit(an<const exhibits::Opening &>())), void);
GIVES((an<Mode&>().swipe(an<glm::dvec2>())), void);
GIVES((an<Mode&>().pinch(an<const Pinch &>())), void);
GIVES((an<Mode&>().advance(an<const Input &>(), an<const World &>())), void);
GIVES((an<Mode&>().pointers()), std::vector<pointers::Pointer *>);
GIVES((an<Mode&>().handle(an<const pointers::PointerEvent &>())), std::optional<camera::Viewpoint>);
GIVES((an<Mode&>().attend(an<const pointers::Router &>(), an<Menu &>(), an<const World &>())), void);
GIVES((an<const Mode&>().draw(an<render::DrawList &>(), an<const pointers::Router &>())), void);
GIVES((an<Mode&>().take_pulse(an<std::size_t>())), float);
GIVES((an<const Mode&>().pose()), camera::Pose);
GIVES((an<const Mode&>().body()), const camera::MoveState *);
GIVES((an<Mode&>().walker()), camera::FirstPersonRig *);
GIVES((an<const Mode&>().world_from_tracking()), glm::mat4);
GIVES((an<const Mode&>().gliding()), bool);
GIVES((an<Mode&>().take_arrivals()), std::vector<camera::Arrival>);
USE(mode_names);
GIVES((make_mode(an<std::string_view>())), std::unique_ptr<Mode>);
GIVES((make_orbit_mode()), std::unique_ptr<Mode>);
GIVES((make_first_person_mode()), std::unique_ptr<Mode>);
GIVES((make_headset_mode()), std::unique_ptr<Mode>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/modes/walking_keys.hpp
GIVES((move_input_of(an<const Input &>(), an<const config::Settings &>())), camera::MoveInput);
GIVES((walking_stick(an<const Input &>(), an<const config::Settings &>())), glm::dvec2);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/options.hpp
DERIVES(UsageError, std::runtime_error);
USE(Task::visit);
USE(Task::check);
USE(Task::init);
USE(Task::handout);
USE(Task::doctor);
USE(Task::print);
FIRST(Options, task, Task);
NEXT(Options, task, text, std::string);
NEXT(Options, text, path, std::filesystem::path);
NEXT(Options, path, folder, std::filesystem::path);
NEXT(Options, folder, mode, std::optional<std::string>);
NEXT(Options, mode, size, glm::ivec2);
NEXT(Options, size, fullscreen, bool);
NEXT(Options, fullscreen, headless, bool);
NEXT(Options, headless, kiosk, bool);
NEXT(Options, kiosk, alert, bool);
NEXT(Options, alert, tour, std::string);
NEXT(Options, tour, language, std::string);
NEXT(Options, language, settings, config::Settings);
NEXT(Options, settings, scripts, std::vector<std::string>);
NEXT(Options, scripts, reads_standard_input, bool);
GIVES((parse_options(an<std::vector<std::string>>())), Options);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/drop_down.hpp
USE(DropDown::Tone::command);
USE(DropDown::Tone::reply);
USE(DropDown::Tone::error);
GIVES((an<const DropDown&>().open()), bool);
GIVES((an<DropDown&>().set_open(an<bool>())), void);
GIVES((an<DropDown&>().type(an<const Keystroke &>(), an<const NextWords &>())), void);
GIVES((an<DropDown&>().take_line()), std::optional<std::string>);
GIVES((an<DropDown&>().print(an<std::string_view>(), an<DropDown::Tone>())), void);
GIVES((an<DropDown&>().scroll(an<float>())), void);
GIVES((an<DropDown&>().draw(an<const exhibits::Typesetter &>(), an<const Screen &>(), an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/frame_meter.hpp
FIRST(FrameMeasure, frame_ms, double);
NEXT(FrameMeasure, frame_ms, cpu_ms, double);
NEXT(FrameMeasure, cpu_ms, draws, std::size_t);
NEXT(FrameMeasure, draws, triangles, std::size_t);
NEXT(FrameMeasure, triangles, allowed_error, float);
USE(FrameMeter(an<const exhibits::Typesetter &>()));
GIVES((an<FrameMeter&>().note(an<const FrameMeasure &>())), void);
GIVES((an<const FrameMeter&>().draw(an<const render::View &>(), an<bool>(), an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/help_sheet.hpp
FIRST(Control, keys, std::string);
NEXT(Control, keys, effect, std::string);
GIVES((an<const Control&>().operator==(an<const Control &>())), bool);
GIVES((help_sheet(an<const exhibits::Typesetter &>(), an<const Screen &>(), an<std::span<const Control>>(), an<const exhibits::Prompts &>())), Sheet);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/hint_line.hpp
GIVES((an<HintLine&>().show(an<std::string>())), void);
GIVES((an<HintLine&>().advance(an<double>())), void);
GIVES((an<HintLine&>().draw(an<const exhibits::Typesetter &>(), an<const Screen &>(), an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/line_editor.hpp
SAME(NextWords, std::function<std::vector<std::basic_string<char>> (std::basic_string_view<char>)>);
USE(LineEditor::max_bytes);
GIVES((an<LineEditor&>().take(an<const Keystroke &>(), an<const NextWords &>())), std::optional<std::string>);
GIVES((an<const LineEditor&>().text()), const std::string &);
GIVES((an<const LineEditor&>().caret()), std::size_t);
GIVES((an<const LineEditor&>().choices()), const std::vector<std::string> &);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/mark.hpp
GIVES((an<Mark&>().draw(an<const exhibits::ControlPlace &>(), an<const render::View &>(), an<const Screen &>(), an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/menu_button.hpp
GIVES((an<MenuButton&>().take_touches(an<std::vector<Touch> &>(), an<const Screen &>())), bool);
GIVES((an<MenuButton&>().take_mouse(an<MouseInput &>(), an<const Screen &>())), bool);
GIVES((an<const MenuButton&>().under_cursor()), bool);
GIVES((an<const MenuButton&>().near_cursor()), bool);
GIVES((an<MenuButton&>().draw(an<const Screen &>(), an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/reticle.hpp
GIVES((an<Reticle&>().advance(an<double>(), an<bool>())), void);
GIVES((an<Reticle&>().draw(an<const Screen &>(), an<glm::vec2>(), an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/sheet.hpp
FIRST(Screen, size, glm::vec2);
NEXT(Screen, size, scale, float);
GIVES((an<const Screen&>().operator==(an<const Screen &>())), bool);
GIVES((screen_of(an<glm::ivec2>(), an<float>())), Screen);
}}
namespace vitrine::shell::overlay_colors { void UNIQUE(use)() {  // shell/overlay/sheet.hpp
USE(ground);
USE(ink);
USE(quiet_ink);
USE(accent);
USE(alarm);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/overlay/sheet.hpp
GIVES((an<Sheet&>().add_shape(an<render::Mesh>(), an<glm::vec2>(), an<const glm::vec4 &>())), void);
GIVES((an<Sheet&>().add_panel(an<glm::vec2>(), an<glm::vec2>(), an<const glm::vec4 &>())), void);
GIVES((an<Sheet&>().add_panel(an<glm::vec2>(), an<glm::vec2>(), an<const glm::vec4 &>(), an<float>())), void);
GIVES((an<Sheet&>().add_text(an<const exhibits::TextBlock &>(), an<glm::vec2>())), void);
GIVES((an<const Sheet&>().draw(an<render::DrawList &>())), void);
GIVES((an<const Sheet&>().draw(an<render::DrawList &>(), an<float>(), an<glm::vec2>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/program.hpp
GIVES((run_program(an<int>(), an<char **>())), int);
GIVES((run_program(an<int>(), an<char **>(), an<const Extensions &>())), int);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/provisions.hpp
GIVES((bytes_granted(an<const config::Settings &>(), an<config::Setting>())), std::size_t);
GIVES((cache_limit(an<const config::Settings &>())), std::size_t);
GIVES((open_cache(an<const config::Settings &>())), std::shared_ptr<exhibits::DiskCache>);
GIVES((demand_of(an<const config::Settings &>(), an<float>())), exhibits::Demand);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/reload/problem_sign.hpp
USE(ProblemSign(an<const exhibits::Typesetter &>()));
GIVES((an<ProblemSign&>().show(an<const config::Diagnostics &>())), void);
GIVES((an<ProblemSign&>().pin_to(an<const render::View &>())), void);
GIVES((an<ProblemSign&>().float_before(an<const camera::Pose &>(), an<exhibits::Venue &>())), void);
GIVES((an<const ProblemSign&>().draw(an<render::DrawList &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/reload/reloader.hpp
USE(Reloader(an<const std::filesystem::path &>(), an<const exhibits::Typesetter &>()));
USE(Reloader(an<const std::filesystem::path &>(), an<const exhibits::Typesetter &>(), an<exhibits::Reading>()));
GIVES((an<Reloader&>().files_read()), exhibits::FileStates);
GIVES((an<Reloader&>().read(an<const exhibits::Venue &>())), exhibits::Revision);
GIVES((an<Reloader&>().read(an<const exhibits::Venue &>(), an<const std::optional<std::string> &>())), exhibits::Revision);
GIVES((an<Reloader&>().was_saved()), bool);
GIVES((an<Reloader&>().take_watched(an<const exhibits::Venue &>())), std::optional<exhibits::Revision>);
GIVES((an<Reloader&>().ask_for(an<std::string>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/reload/rescue.hpp
GIVES((rescue_spot(an<const camera::WalkableArea &>(), an<const glm::dvec3 &>(), an<const config::Settings &>())), std::optional<glm::dvec2>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/stopwatch.hpp
GIVES((an<const Stopwatch&>().milliseconds()), double);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/tasks.hpp
GIVES((run_visit(an<const Options &>())), bool);
GIVES((run_visit(an<const Options &>(), an<const Extensions &>())), bool);
GIVES((run_check(an<const std::filesystem::path &>())), bool);
GIVES((run_check(an<const std::filesystem::path &>(), an<const Extensions &>())), bool);
GIVES((run_handout(an<const Options &>(), an<const Extensions &>())), bool);
GIVES((run_init(an<const std::filesystem::path &>())), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/tasks/handout.hpp
GIVES((write_handout(an<exhibits::Exhibition>(), an<const Options &>())), void);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/terminal.hpp
GIVES((guard_standard_streams()), void);
GIVES((answer(an<std::string_view>())), void);
GIVES((answers_lost()), bool);
GIVES((require_answers_written()), void);
GIVES((tell(an<std::string_view>())), void);
GIVES((catch_interrupts()), void);
GIVES((release_interrupts()), void);
GIVES((interrupted()), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/tour/guide.hpp
USE(Guide::State::idle);
USE(Guide::State::leading);
USE(Guide::State::held);
USE(Guide::State::left);
USE(Guide::State::finished);
USE(Guide(an<Visit &>(), an<audio::Narrator &>(), an<bool>()));
GIVES((an<Guide&>().start(an<std::string_view>())), void);
GIVES((an<Guide&>().loop(an<std::string_view>())), void);
GIVES((an<Guide&>().next()), void);
GIVES((an<Guide&>().back()), void);
GIVES((an<Guide&>().go(an<std::size_t>())), void);
GIVES((an<Guide&>().hold()), void);
GIVES((an<Guide&>().pause()), void);
GIVES((an<Guide&>().resume()), void);
GIVES((an<Guide&>().stop()), void);
GIVES((an<Guide&>().advance(an<double>())), void);
GIVES((an<Guide&>().revise(an<bool>())), void);
GIVES((an<const Guide&>().state()), Guide::State);
GIVES((an<const Guide&>().tour()), const exhibits::Tour *);
GIVES((an<const Guide&>().step()), std::size_t);
GIVES((an<const Guide&>().step_seconds()), std::optional<double>);
GIVES((an<const Guide&>().subtitle()), const std::string &);
GIVES((an<const Guide&>().changes()), unsigned int);
GIVES((tour_problem(an<const exhibits::Exhibition &>(), an<std::string_view>())), std::optional<std::string>);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/visit.hpp
USE(Visit(an<exhibits::Exhibition>(), an<const exhibits::Typesetter &>(), an<const Options &>(), an<std::unique_ptr<Mode>>()));
USE(Visit(an<exhibits::Exhibition>(), an<const exhibits::Typesetter &>(), an<const Options &>(), an<std::unique_ptr<Mode>>(), an<const Extensions &>()));
GIVES((an<Visit&>().advance(an<Input>())), void);
GIVES((an<const Visit&>().still_input()), const Input &);
GIVES((an<Visit&>().refresh()), void);
GIVES((an<const Visit&>().loaded()), bool);
GIVES((an<Visit&>().finish_loading()), void);
GIVES((an<Visit&>().reload()), void);
GIVES((an<Visit&>().reload_if_saved()), void);
GIVES((an<Visit&>().switch_language(an<std::string_view>())), void);
GIVES((an<Visit&>().ask_for_language(an<const std::string &>())), void);
GIVES((an<const Visit&>().draw(an<render::DrawList &>())), void);
GIVES((an<const Visit&>().draw_list()), render::DrawList);
GIVES((an<const Visit&>().flat_view()), render::View);
GIVES((an<const Visit&>().eye_views(an<const HeadsetInput &>())), std::array<render::View, 2>);
GIVES((an<Visit&>().switch_mode(an<std::unique_ptr<Mode>>())), void);
GIVES((an<Visit&>().take_mode_step()), int);
GIVES((an<Visit&>().enter(an<std::string_view>())), void);
GIVES((an<Visit&>().place(an<const camera::Pose &>())), void);
GIVES((an<Visit&>().glide(an<const exhibits::GlideRequest &>())), void);
GIVES((an<Visit&>().glide_home()), void);
GIVES((an<Visit&>().glide_to_neighbour(an<int>())), void);
GIVES((an<Visit&>().go_on(an<int>())), void);
GIVES((an<Visit&>().click(an<std::optional<glm::vec2>>())), void);
GIVES((an<Visit&>().venue()), exhibits::Venue &);
GIVES((an<Visit&>().settings()), config::Settings &);
GIVES((an<Visit&>().menu()), Menu &);
GIVES((an<Visit&>().meter()), FrameMeter &);
GIVES((an<Visit&>().bar()), Bar &);
GIVES((an<Visit&>().guide()), Guide &);
GIVES((an<const Visit&>().is_kiosk()), bool);
GIVES((an<const Visit&>().attendance()), const Attendance *);
GIVES((an<Visit&>().reopen_kiosk()), void);
GIVES((an<Visit&>().notice_use()), void);
GIVES((an<const Visit&>().in_headset()), bool);
GIVES((an<const Visit&>().wants_cursor()), bool);
GIVES((an<const Visit&>().mode()), const Mode &);
GIVES((an<Visit&>().walker()), camera::FirstPersonRig *);
GIVES((an<Visit&>().recorder()), std::optional<Recorder> &);
GIVES((an<const Visit&>().on_foot()), bool);
GIVES((an<Visit&>().bindings()), Bindings &);
GIVES((an<const Visit&>().marked()), const std::optional<exhibits::ControlPlace> &);
GIVES((an<const Visit&>().hovered_target()), uint64_t);
GIVES((an<const Visit&>().hovered_exhibit()), std::optional<std::string>);
GIVES((an<const Visit&>().aim_on_screen()), glm::vec2);
GIVES((an<Visit&>().take_pulse(an<std::size_t>())), float);
GIVES((an<const Visit&>().narration()), std::optional<std::string>);
GIVES((an<const Visit&>().arrivals()), int);
GIVES((an<const Visit&>().last_glide_cancelled()), bool);
}}
namespace vitrine::shell { void UNIQUE(use)() {  // shell/visit/lens.hpp
USE(Lens(an<const config::Settings &>()));
GIVES((an<Lens&>().advance(an<const Input &>(), an<bool>())), void);
GIVES((an<Lens&>().pinch(an<double>())), void);
GIVES((an<Lens&>().unpinch()), void);
GIVES((an<const Lens&>().fov(an<glm::ivec2>())), double);
GIVES((an<const Lens&>().view(an<const camera::Pose &>(), an<glm::ivec2>())), render::View);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/calls.hpp
GIVES((name_of(an<XrResult>())), std::string_view);
GIVES((check(an<XrResult>(), an<std::string_view>())), XrResult);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/controllers.hpp
USE(Controllers(an<const Instance &>(), an<XrSession>()));
GIVES((an<const Controllers&>().read(an<const PlayArea &>(), an<XrTime>())), std::array<shell::ControllerInput, 2>);
GIVES((an<const Controllers&>().pulse(an<std::size_t>(), an<float>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/eye_images.hpp
USE(EyeImages(an<const Instance &>(), an<XrSession>()));
GIVES((an<const EyeImages&>().size()), glm::ivec2);
GIVES((an<EyeImages&>().read_hidden_areas()), void);
GIVES((an<EyeImages&>().acquire()), std::optional<render::vulkan::StereoTarget>);
GIVES((an<EyeImages&>().submit(an<Session &>(), an<XrSpace>(), an<const std::array<XrView, 2> &>(), an<const std::array<render::View, 2> &>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/hands.hpp
USE(Hands(an<const Instance &>(), an<XrSession>()));
GIVES((an<const Hands&>().read(an<const PlayArea &>(), an<XrTime>())), std::array<std::optional<shell::HandInput>, 2>);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/headset.hpp
FIRST(HeadsetFrame, input, shell::HeadsetInput);
NEXT(HeadsetFrame, input, seconds, double);
NEXT(HeadsetFrame, seconds, period, double);
NEXT(HeadsetFrame, period, wants_picture, bool);
NEXT(HeadsetFrame, wants_picture, recentred, bool);
NEXT(HeadsetFrame, recentred, exited, bool);
USE(Headset(an<const Runtime &>(), an<render::vulkan::Renderer &>()));
GIVES((an<Headset&>().next_frame()), HeadsetFrame);
GIVES((an<Headset&>().present(an<const render::DrawList &>(), an<const std::array<render::View, 2> &>(), an<std::optional<glm::ivec2>>())), void);
GIVES((an<Headset&>().pulse(an<std::size_t>(), an<float>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/headset_error.hpp
DERIVES(HeadsetError, std::runtime_error);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/inquiry.hpp
GIVES((running_runtime()), std::optional<std::string>);
GIVES((active_manifest()), std::optional<std::filesystem::path>);
GIVES((describe_headset()), std::string);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/instance.hpp
USE(Instance());
GIVES((an<const Instance&>().get()), XrInstance);
GIVES((an<const Instance&>().system()), XrSystemId);
GIVES((an<const Instance&>().takes_depth()), bool);
GIVES((an<const Instance&>().tells_hidden_areas()), bool);
GIVES((an<const Instance&>().tracks_hands()), bool);
GIVES((an<const Instance&>().path(an<const char *>())), XrPath);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/models/controller_model.hpp
USE(ControllerModel());
GIVES((an<const ControllerModel&>().draw(an<render::DrawList &>(), an<const shell::ControllerInput &>(), an<const glm::mat4 &>(), an<bool>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/models/hand_model.hpp
GIVES((hand_mesh(an<const shell::HandInput &>(), an<float>())), render::Mesh);
USE(HandModel());
GIVES((an<const HandModel&>().draw(an<render::DrawList &>(), an<const shell::HandInput &>(), an<const glm::mat4 &>(), an<float>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/models/markers.hpp
USE(Markers());
GIVES((an<const Markers&>().draw_arc(an<render::DrawList &>(), an<const camera::TeleportArc &>())), void);
GIVES((an<const Markers&>().draw_landing(an<render::DrawList &>(), an<const glm::vec3 &>())), void);
GIVES((an<const Markers&>().draw_gaze(an<render::DrawList &>(), an<const pointers::Ray &>(), an<const RayEnd &>(), an<float>(), an<bool>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/models/parts.hpp
USE(outline_rgb);
GIVES((turned(an<std::initializer_list<glm::vec2>>())), render::Mesh);
GIVES((pointing_forward()), glm::mat4);
GIVES((glowing(an<uint32_t>())), render::Material);
GIVES((part_of(an<render::Mesh>(), an<const render::Material &>())), render::Part);
GIVES((part_of(an<render::Mesh>(), an<const render::Material &>(), an<const glm::mat4 &>())), render::Part);
GIVES((add_part(an<render::DrawList &>(), an<const render::Part &>(), an<const glm::mat4 &>())), void);
GIVES((add_part(an<render::DrawList &>(), an<const render::Part &>(), an<const glm::mat4 &>(), an<const glm::vec4 &>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/models/ray_model.hpp
FIRST(RayEnd, distance, std::optional<float>);
NEXT(RayEnd, distance, clickable, bool);
USE(RayModel());
GIVES((an<const RayModel&>().draw(an<render::DrawList &>(), an<const pointers::Ray &>(), an<const RayEnd &>(), an<float>())), void);
GIVES((an<const RayModel&>().draw(an<render::DrawList &>(), an<const pointers::Ray &>(), an<const RayEnd &>(), an<float>(), an<float>())), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/play_area.hpp
SAME(Space, Owned<XrSpace, xrDestroySpace>);
USE(PlayArea(an<XrSession>()));
GIVES((an<const PlayArea&>().get()), XrSpace);
GIVES((an<PlayArea&>().expect(an<std::span<const XrEventDataReferenceSpaceChangePending>>())), void);
GIVES((an<PlayArea&>().take_recentring(an<XrTime>())), bool);
GIVES((an<const PlayArea&>().locate(an<XrSpace>(), an<XrTime>())), std::optional<shell::TrackedPose>);
GIVES((an<PlayArea&>().locate_eyes(an<XrTime>())), std::optional<std::array<XrView, 2>>);
GIVES((tracked_pose(an<const XrPosef &>())), shell::TrackedPose);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/runtime.hpp
USE(Runtime());
GIVES((an<const Runtime&>().device_source()), render::vulkan::DeviceSource);
GIVES((an<const Runtime&>().device_source(an<render::vulkan::DeviceSource>())), render::vulkan::DeviceSource);
GIVES((an<const Runtime&>().instance()), const Instance &);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/session.hpp
USE(two_eyes);
USE(Session(an<const Instance &>(), an<const render::vulkan::DeviceHandles &>()));
GIVES((an<const Session&>().get()), XrSession);
GIVES((an<const Session&>().state()), XrSessionState);
GIVES((an<const Session&>().state_name()), std::string_view);
GIVES((an<Session&>().follow_states()), void);
GIVES((an<Session&>().take_recentrings()), std::vector<XrEventDataReferenceSpaceChangePending>);
GIVES((an<Session&>().take_mask_change()), bool);
GIVES((an<Session&>().begin_frame()), std::optional<XrFrameState>);
GIVES((an<Session&>().end_frame(an<const XrCompositionLayerProjection *>())), void);
GIVES((an<Session&>().leave()), void);
}}
namespace vitrine::shell::xr { void UNIQUE(use)() {  // shell/xr/swapchain.hpp
USE(Swapchain(an<XrSession>(), an<XrExtent2Di>(), an<VkFormat>(), an<XrSwapchainUsageFlags>()));
GIVES((an<const Swapchain&>().format()), VkFormat);
GIVES((an<const Swapchain&>().layer(an<uint32_t>())), XrSwapchainSubImage);
GIVES((an<Swapchain&>().acquire()), VkImage);
GIVES((an<Swapchain&>().release()), void);
}}
