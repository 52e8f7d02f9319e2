#include "config/dimensions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <span>
#include <utility>

#include "config/dimension_tokens.hpp"

namespace vitrine::config {
namespace {

using Tokens = std::span<const DimensionToken>;
using TokenType = DimensionToken::Type;

/// The numbers of one measurement, as they are written.
struct SideList {
  std::vector<DimensionToken> numbers;
  std::optional<Measurement::Part> part;
  bool is_sound = true;
};

/// In "44 x 39 cm", the last unit serves for both.
void share_units(std::span<DimensionToken> numbers) {
  for (std::size_t index = numbers.size(); index-- > 1;) {
    numbers[index - 1].unit =
        numbers[index - 1].unit == 0 ? numbers[index].unit : numbers[index - 1].unit;
  }
}

double in_metres(const DimensionToken& number) {
  return number.amount.value_or(0) * number.unit;
}

bool are_alike(const DimensionToken& a, const DimensionToken& b) {
  return std::abs(in_metres(a) - in_metres(b)) <= 0.05 * in_metres(a) + 0.002;
}

// In "painted surface" the known word counts, and in "overall, framed" the frame.
void add_word(std::optional<Measurement::Part>& part, Measurement::Part word) {
  using enum Measurement::Part;
  if (!part || *part == other || word == surround || (*part == whole && word != other)) {
    part = word;
  }
}

class MeasurementReader {
 public:
  std::vector<SideList> read(Tokens tokens) && {
    while (!tokens.empty()) {
      const DimensionToken& token = tokens.front();
      tokens = tokens.subspan(1);
      if (token.type == TokenType::open) {
        const Tokens inside(tokens.begin(), std::ranges::find_if(tokens, [](const auto& each) {
                              return each.type == TokenType::open || each.type == TokenType::close;
                            }));
        read_brackets(inside);
        tokens = tokens.subspan(inside.size());
      } else {
        read_token(token);
      }
    }
    read_token({TokenType::stop});
    return std::move(lists_);
  }

 private:
  void read_token(const DimensionToken& token) {
    switch (token.type) {
      case TokenType::number:
        add_number(token);
        break;
      case TokenType::side:
        sides_.push_back(token.side);
        if (token.follows_number) {
          name_earlier_sides();
        }
        break;
      case TokenType::part:
        add_word(part_, token.part);
        break;
      case TokenType::times:
        joined_ = true;
        sides_before_times_ = sides_.size();
        break;
      case TokenType::comma:
      case TokenType::stop:
        name_earlier_sides();
        name_earlier_part();
        in_phrase_ = joined_ = false;
        break;
      default:
        break;
    }
    touches_number_ = token.type == TokenType::number;
  }

  void add_number(DimensionToken number) {
    if (sides_.size() == 1 && sides_before_times_ == 1) {  // "12 h x 8 w"
      name_earlier_sides();
    }
    if (!sides_.empty()) {
      number.side = sides_.front();
      sides_.pop_front();
    }
    const auto is_other_side = [&](const DimensionToken& known) {
      return known.side != nullptr && known.side != number.side;
    };
    const bool is_chained = in_phrase_ && joined_;
    const bool goes_on = !lists_.empty() && !part_ && !touches_number_ &&
                         (in_phrase_ || number.side != nullptr || named_afterwards_) &&
                         std::ranges::all_of(lists_.back().numbers, is_other_side);
    // "1 250 mm" and "1 m 20" are each one length, which is not guessed at.
    const bool is_split = touches_number_ && (lists_.back().numbers.size() == 1 ||
                                              lists_.back().numbers.back().unit == 0);
    if (!is_chained && !goes_on && !is_split) {
      lists_.push_back({.part = std::exchange(part_, std::nullopt)});
    }
    lists_.back().numbers.push_back(number);
    lists_.back().is_sound = lists_.back().is_sound && !is_split;
    in_phrase_ = true;
    joined_ = named_afterwards_ = false;
    sides_before_times_ = 0;
  }

  /// As in "12 cm high" and "12 x 8 cm (W x H)".
  void name_earlier_sides() {
    if (!in_phrase_ || sides_.empty() || sides_.size() > lists_.back().numbers.size()) {
      return;
    }
    const auto last = std::span(lists_.back().numbers).last(sides_.size());
    if (std::ranges::all_of(last, [](const auto& number) { return number.side == nullptr; })) {
      for (DimensionToken& number : last) {
        number.side = sides_.front();
        sides_.pop_front();
      }
      named_afterwards_ = true;
    }
  }

  /// As in "44 x 39 cm (framed)".
  void name_earlier_part() {
    if (in_phrase_ && part_) {
      add_word(lists_.back().part, *std::exchange(part_, std::nullopt));
    }
  }

  void read_brackets(Tokens inside) {
    if (std::ranges::count(inside, TokenType::number, &DimensionToken::type) == 0) {
      const bool is_afterthought = !part_ && sides_.empty();
      for (const DimensionToken& token : inside) {
        read_token(token);
      }
      if (is_afterthought) {
        name_earlier_sides();
        name_earlier_part();
      }
      joined_ = false;
      return;
    }
    name_earlier_sides();
    for (SideList& list : MeasurementReader().read(inside)) {
      share_units(list.numbers);
      if (list.numbers.back().unit == 0) {
        continue;  // a year, or a count
      }
      if (in_phrase_ && !list.part && list.numbers.size() <= lists_.back().numbers.size()) {
        restate(list);
      } else {
        list.part = list.part ? list.part : std::exchange(part_, std::nullopt);
        lists_.push_back(std::move(list));
        in_phrase_ = false;
      }
    }
    touches_number_ = false;
  }

  /// Centimetres are given more finely than inches, and so are kept.
  void restate(const SideList& again) {
    SideList& list = lists_.back();
    const auto numbers = std::span(list.numbers).last(again.numbers.size());
    share_units(numbers);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      DimensionToken& first = numbers[index];
      const DimensionToken& second = again.numbers[index];
      if (in_metres(second) == 0 || !again.is_sound) {
        continue;
      }
      list.is_sound = list.is_sound && (in_metres(first) == 0 || are_alike(first, second));
      if (in_metres(first) == 0 || second.unit <= 0.01) {
        first.amount = second.amount;
        first.unit = second.unit;
      }
    }
  }

  std::vector<SideList> lists_;
  std::deque<Side> sides_;                 // that are named, and have no number yet
  std::optional<Measurement::Part> part_;  // likewise
  std::size_t sides_before_times_ = 0;
  bool in_phrase_ = false;  // there is no comma or stop since the last number
  bool joined_ = false;     // but there is an x
  bool touches_number_ = false;
  bool named_afterwards_ = false;  // the side of the last number
};

Measurement measurement_of(const SideList& list) {
  constexpr std::array usual_order{&Measurement::height, &Measurement::width, &Measurement::depth};
  Measurement measured{.part = list.part.value_or(Measurement::Part::whole),
                       .is_sound = list.is_sound};
  for (const bool named : {true, false}) {
    for (const DimensionToken& number : list.numbers) {
      const auto* const free =
          std::ranges::find_if(usual_order, [&](Side side) { return !(measured.*side); });
      const Side side = named || free == usual_order.end() ? number.side : *free;
      if (named != (number.side != nullptr)) {
        continue;
      }
      const double metres = in_metres(number);
      if (side != nullptr && !(measured.*side) && metres > 0 && std::isfinite(metres)) {
        measured.*side = metres;
      } else {
        measured.is_sound = false;
      }
    }
  }
  return measured;
}

}  // namespace

std::vector<Measurement> parse_dimensions(std::string_view text) {
  constexpr std::size_t longest_text = 2'000;
  if (text.size() > longest_text) {
    return {};
  }
  std::vector<SideList> lists = MeasurementReader().read(dimension_tokens(text));
  std::vector<Measurement> all;
  const SideList* previous = nullptr;
  for (SideList& list : lists) {
    share_units(list.numbers);
    const DimensionToken& first = list.numbers.front();
    const bool is_alone = list.numbers.size() == 1 && first.side == nullptr;
    // In "Framed: 24 x 20 in.; 61 x 51 cm", the second is framed too.
    const bool restates = previous != nullptr && !list.part &&
                          std::ranges::equal(previous->numbers, list.numbers, are_alike);
    if (restates || (is_alone && first.unit == 0 && lists.size() > 1)) {
      continue;
    }
    // Of "44 cm, 39 cm", nothing says which is which.
    list.is_sound = list.is_sound && (!is_alone || lists.size() == 1 || list.part);
    all.push_back(measurement_of(list));
    previous = &list;
  }
  return all;
}

}  // namespace vitrine::config
