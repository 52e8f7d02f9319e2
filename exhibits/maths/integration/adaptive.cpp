#include "exhibits/maths/integration/adaptive.hpp"

#include <optional>
#include <vector>

#include "exhibits/maths/integration/tail.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// Nearer to an end than this share of its distance from 0, places have too few digits left.
constexpr double finest_share = 1e-12;

/// Improves whatever is worst, until the whole is good enough.
class Refiner {
 public:
  Refiner(const Sampler& sampler, const Demand& demand, Budget& budget)
      : sampler_(sampler), demand_(demand), budget_(budget) {}

  Tally run(std::span<const Range> pieces) {
    for (const Range& piece : pieces) {
      keep({worked({demand_.first_spacing, piece.min, piece.max})});
      size_ += entries_.back().panel.tally.size;
      if (trouble_ != Trouble::none || budget_.is_gone()) {
        return {.trouble = trouble_};
      }
    }
    for (int step = 0;; ++step) {
      const Survey now = survey();
      size_ = now.total.size;
      if (now.total.trouble != Trouble::none || now.curable <= allowed_error() ||
          step == demand_.most_steps || budget_.is_low()) {
        return now.total;
      }
      if (now.worst_is_approach) {
        add_shell(now.worst);
      } else {
        improve(now.worst);
      }
      if (budget_.is_low() && demand_.tolerance < rough_tolerance) {
        return now.total;  // the last samples were hurried
      }
    }
  }

 private:
  struct Entry {
    Panel panel;
    std::optional<std::size_t> approach;
    bool is_stubborn = false;  // it kept much of the error of the panel that it is part of
    bool is_settled = false;
  };

  /// The shells that close in on one end.
  struct Approach {
    Panel whole;
    std::vector<Tally> shells;
    bool is_over = false;
  };

  struct Survey {
    Tally total;
    double curable = 0;
    double worst_error = 0;
    std::size_t worst = 0;
    bool worst_is_approach = false;

    void consider(double error, std::size_t index, bool is_approach) {
      curable += error;
      if (error > worst_error) {
        worst_error = error;
        worst = index;
        worst_is_approach = is_approach;
      }
    }
  };

  /// A rougher answer might have missed a peak, however much slack there is.
  double allowed_error() const {
    return demand_.tolerance * size_ + std::min(demand_.slack, 0.01 * size_);
  }

  Panel worked(Panel panel) {
    budget_.spend(12 * demand_.rule.count());
    panel.work_out(demand_.rule, sampler_, 0.05 * (demand_.tolerance * size_ + demand_.slack));
    if (panel.tally.trouble != Trouble::none &&
        std::abs(panel.end - panel.start) < demand_.sliver) {
      return panel.over(panel.part.min, panel.part.max);
    }
    return panel;
  }

  void keep(const Entry& entry) {
    trouble_ = std::max(trouble_, entry.panel.tally.trouble);
    entries_.push_back(entry);
  }

  Survey survey() {
    budget_.spend(2 * entries_.size());
    Survey result{{.trouble = trouble_}};
    for (Approach& approach : approaches_) {
      std::ranges::fill(approach.shells, Tally{});
    }
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Entry& entry = entries_[i];
      const Panel& panel = entry.panel;
      result.total.add(panel.tally);
      result.total.error += panel.own_error;
      if (!entry.is_settled && panel.own_error > 2 * panel.tally.error) {
        result.consider(panel.own_error, i, false);
      }
      if (entry.approach) {
        const auto shell = static_cast<std::size_t>(panel.part.min / shell_depth);
        approaches_[*entry.approach].shells[shell].add(panel.tally);
      }
    }
    for (std::size_t i = 0; i < approaches_.size(); ++i) {
      const Tally tail = tail_after(approaches_[i].shells, approaches_[i].is_over);
      result.total.add(tail);
      if (!approaches_[i].is_over) {
        result.consider(tail.error, i, true);
      }
    }
    return result;
  }

  static bool has_room(const Panel& whole, std::size_t shells) {
    return std::abs(whole.place(shell_depth * static_cast<double>(shells)) - whole.start) >
           finest_share * std::abs(whole.start);
  }

  void add_shell(std::size_t index) {
    Approach& approach = approaches_[index];
    const std::size_t count = approach.shells.size();
    const double depth = shell_depth * static_cast<double>(count);
    const Panel shell = worked(approach.whole.over(depth, depth + shell_depth));
    // So near a singular point the samples themselves fail, and the shells so far must tell.
    if (shell.tally.trouble != Trouble::none && count >= 2) {
      approach.is_over = true;
      return;
    }
    keep({shell, index});
    approach.shells.emplace_back();
    approach.is_over = count + 1 == demand_.most_shells || !has_room(approach.whole, count + 2);
  }

  void improve(std::size_t index) {
    const Entry entry = entries_[index];
    const Panel& panel = entry.panel;
    const auto [from, to] = panel.part;
    if (panel.spacing == Panel::Spacing::even) {
      return replace(index, {Panel{Panel::Spacing::eased, panel.start, panel.end}});
    }
    if (panel.spacing == Panel::Spacing::eased && from == 0 && to == 1) {
      return replace(index, {panel.over(0, 0.25), panel.over(0.25, 0.75), panel.over(0.75, 1)});
    }
    if (panel.spacing == Panel::Spacing::eased && entry.is_stubborn && (from == 0 || to == 1)) {
      const Panel whole{Panel::Spacing::logarithmic, from == 0 ? panel.start : panel.end,
                        panel.place(from == 0 ? to : from)};
      if (has_room(whole, 3)) {
        drop(index);
        approaches_.push_back({whole});
        return add_shell(approaches_.size() - 1);
      }
    }
    if (to - from < finest_share || panel.width() < finest_share * std::abs(panel.place(from))) {
      entries_[index].is_settled = true;
      return;
    }
    replace(index, {panel.over(from, (from + to) / 2), panel.over((from + to) / 2, to)});
  }

  void drop(std::size_t index) {
    entries_[index] = entries_.back();
    entries_.pop_back();
  }

  void replace(std::size_t index, std::vector<Panel> parts) {
    const Entry old = entries_[index];
    double error = 0;
    for (Panel& part : parts) {
      part = worked(part);
      error += part.own_error;
      if (part.tally.trouble != Trouble::none && old.approach) {
        entries_[index].is_settled = true;
        return;
      }
    }
    const bool is_noise = parts.size() == 2 && error > 0.8 * old.panel.own_error &&
                          error < 1e-8 * old.panel.tally.size;
    drop(index);
    for (const Panel& part : parts) {
      keep({part, old.approach, part.own_error > 0.01 * old.panel.own_error, is_noise});
    }
  }

  const Sampler& sampler_;
  const Demand& demand_;
  Budget& budget_;
  std::vector<Entry> entries_;
  std::vector<Approach> approaches_;
  double size_ = 0;
  Trouble trouble_ = Trouble::none;
};

}  // namespace

Tally integrate_pieces(std::span<const Range> pieces, const Sampler& sampler, const Demand& demand,
                       Budget& budget) {
  return Refiner(sampler, demand, budget).run(pieces);
}

}  // namespace vitrine::exhibits::maths::integration
