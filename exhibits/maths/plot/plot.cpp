#include "exhibits/maths/plot/plot.hpp"

#include <algorithm>

#include "exhibits/maths/plot/box_fitting.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/finishing.hpp"
#include "exhibits/maths/plot/plot_reading.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// For each object, what the previous result made of it if its shape is the same, or else nothing.
std::vector<ObjectMemory> recall(const ReadPlot& plot, const PlotResult* previous) {
  std::vector<ObjectMemory> memories;
  for (const ReadObject& object : plot.objects) {
    ObjectMemory& memory =
        memories.emplace_back(ObjectMemory{plot.description.objects[memories.size()], object.shape,
                                           limits_of(plot.ranges), plot.description.lone_formula});
    for (std::size_t i = 0; previous != nullptr && i < previous->objects.size(); ++i) {
      const ObjectMemory* old = previous->objects[i].memory.get();
      if (old != nullptr && old->shape == memory.shape && old->description == memory.description &&
          same_region(old->limits, memory.limits) && old->is_lone == memory.is_lone) {
        memory = *old;
        break;
      }
    }
  }
  return memories;
}

PlotResult outlined(const ReadPlot& plot, std::vector<ObjectMemory>& memories, JobSystem& jobs) {
  PlotResult result{.sliders = plot.sliders, .faults = plot.faults};
  for (const ReadObject& object : plot.objects) {
    result.objects.push_back(object.result);
  }
  result.planar =
      !result.objects.empty() && std::ranges::all_of(result.objects, &ObjectResult::planar);
  result.box = fit_box(plot, result.planar, memories, jobs);
  return result;
}

/// Work that is taken along a curve shows the direction that counts.
bool shows_own_direction(const ReadPlot& plot, std::size_t index) {
  const ReadObject& object = plot.objects[index];
  return object.nature == Nature::curve && object.result.kind != ObjectKind::segment &&
         !plot.description.lone_formula &&
         std::ranges::none_of(plot.objects, [&](const ReadObject& other) {
           return other.target == index && other.result.kind == ObjectKind::work &&
                  !other.result.hidden;
         });
}

FigureMarks make_marks(const ReadObject& object, const ObjectMemory& memory,
                       const FigureStage& stage) {
  FigureMarks marks = object.figure->marks(stage);
  if (memory.shows_direction) {
    std::vector<Polyline> lines = lines_of(stage.own.domains[0]);
    if (memory.description.reverse) {
      turn_round(lines);
    }
    add_heads(marks.geometry, lines, stage.box, stage.tint);
  }
  if (memory.body) {
    const std::optional<glm::dvec3> anchor = label_anchor(*memory.body, object.result.kind);
    if (anchor && !memory.description.label.empty()) {
      marks.geometry.labels.push_back({*anchor, memory.description.label, opaque(stage.tint)});
    } else if (!anchor && !stage.own.domains.empty() && !memory.is_lone) {
      marks.readouts.push_back({"", Readout::Remark::empty});
    }
  }
  drop_undrawable(marks.geometry);
  return marks;
}

/// Makes what the memory lacks, or holds for another box, colour or state.
void make_object(const ReadPlot& plot, std::size_t index, const Region& box,
                 std::vector<ObjectMemory>& memories, JobSystem& jobs) {
  const ReadObject& object = plot.objects[index];
  const Figure& figure = *object.figure;
  const Tint tint = object.result.tint;
  ObjectMemory& memory = memories[index];
  const bool is_moved = !memory.support || !same_region(memory.box, box) ||
                        memory.resolution != plot.description.resolution;
  if (is_moved) {
    memory.box = box;
    memory.resolution = plot.description.resolution;
    memory.support = std::make_shared<const Support>(figure.support(box, jobs));
  }
  const FigureStage stage{box,
                          tint,
                          memory.resolution,
                          *memory.support,
                          *memories[object.target.value_or(index)].support,
                          jobs};
  if (is_moved) {
    std::optional<Quantity> quantity = figure.quantity(stage);
    memory.worked = quantity && !quantity->symbol.empty()
                        ? std::optional(work_out(*quantity, Effort::quick, jobs))
                        : std::nullopt;
    memory.quantity = quantity ? std::make_shared<const Quantity>(std::move(*quantity)) : nullptr;
  }
  if (is_moved || memory.tint.rgb != tint.rgb || memory.tint.opacity != tint.opacity) {
    memory.tint = tint;
    memory.body = nullptr;
    memory.marks = nullptr;
  }
  if (!memory.body && !object.result.hidden) {
    FigureBody body = figure.body(stage);
    drop_undrawable(body.geometry);
    memory.body = std::make_shared<const FigureBody>(std::move(body));
    memory.marks = nullptr;
  }
  const bool shows_direction = shows_own_direction(plot, index);
  if (!memory.marks || memory.marked != object.marks || memory.shows_direction != shows_direction) {
    memory.marked = object.marks;
    memory.shows_direction = shows_direction;
    memory.marks = std::make_shared<const FigureMarks>(make_marks(object, memory, stage));
  }
}

void publish(ObjectMemory memory, ObjectResult& object) {
  if (!object.hidden) {
    object.surface = memory.body->surface;
    object.body = {memory.body, &memory.body->geometry};
    object.marks = {memory.marks, &memory.marks->geometry};
    object.key = memory.body->key;
  }
  object.facts = memory.marks->facts;
  object.readouts.clear();
  if (memory.worked) {
    report_quantity(*memory.quantity, memory.worked->measure, object);
  }
  std::ranges::copy(memory.marks->readouts, std::back_inserter(object.readouts));
  object.memory = std::make_shared<const ObjectMemory>(std::move(memory));
}

bool is_rough(const ObjectResult& object) {
  return object.memory && object.memory->worked && object.memory->worked->effort == Effort::quick;
}

bool is_unworked(const ObjectResult& object) {
  return object.memory && object.memory->quantity && !object.memory->worked;
}

void work_in_full(PlotResult& plot, bool (*is_wanted)(const ObjectResult&), JobSystem& jobs,
                  const std::function<bool()>& abandoned) {
  for (ObjectResult& object : plot.objects) {
    if (is_wanted(object) && !(abandoned && abandoned())) {
      ObjectMemory memory = *object.memory;
      memory.worked = work_out(*memory.quantity, Effort::full, jobs);
      publish(std::move(memory), object);
    }
  }
  plot.rough = std::ranges::any_of(plot.objects, is_rough);
}

}  // namespace

PlotResult make_plot(const PlotDescription& description, const PlotState& state,
                     const PlotResult* previous, JobSystem& jobs) {
  const ReadPlot plot = read_plot(description, state);
  std::vector<ObjectMemory> memories = recall(plot, previous);
  PlotResult result = outlined(plot, memories, jobs);
  for (const bool is_over_another : {false, true}) {
    jobs.for_each(memories.size(), [&](std::size_t index) {
      if (plot.objects[index].target.has_value() == is_over_another) {
        make_object(plot, index, result.box, memories, jobs);
      }
    });
  }
  for (std::size_t index = 0; index < memories.size(); ++index) {
    publish(std::move(memories[index]), result.objects[index]);
  }
  result.rough = std::ranges::any_of(result.objects, is_rough);
  return result;
}

PlotResult outline_plot(const PlotDescription& description, const PlotState& state) {
  const ReadPlot plot = read_plot(description, state);
  std::vector<ObjectMemory> memories = recall(plot, nullptr);
  return outlined(plot, memories, inline_jobs());
}

PlotResult refine_readouts(PlotResult plot, JobSystem& jobs,
                           const std::function<bool()>& abandoned) {
  work_in_full(plot, is_rough, jobs, abandoned);
  return plot;
}

PlotResult refine_plot(PlotResult plot, JobSystem& jobs, const std::function<bool()>& abandoned) {
  work_in_full(plot, is_rough, jobs, abandoned);
  work_in_full(plot, is_unworked, jobs, abandoned);
  return plot;
}

}  // namespace vitrine::exhibits::maths
