#include "exhibits/text/markdown.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <new>
#include <optional>

#include <md4c.h>

#include "config/names.hpp"
#include "exhibits/text/markdown_mask.hpp"

namespace vitrine::exhibits {
namespace {

/// md4c reads the masked copy, and the words are taken from the same places in the original.
class MarkdownReader {
 public:
  MarkdownReader(std::string_view text, bool blocks, std::size_t wrapped_from)
      : text_(text), masked_(masked_for_markdown(text, blocks)), wrapped_from_(wrapped_from) {}

  std::vector<MarkdownBlock> read() && {
    const MD_PARSER parser{
        .flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS,
        .enter_block = call<&MarkdownReader::enter_block>,
        .leave_block = call<&MarkdownReader::leave_block>,
        .enter_span = call<&MarkdownReader::count_span<1>>,
        .leave_span = call<&MarkdownReader::count_span<-1>>,
        .text = [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* self) {
          static_cast<MarkdownReader*>(self)->take(type, {text, size});
          return 0;
        }};
    if (md_parse(masked_.data(), static_cast<MD_SIZE>(masked_.size()), &parser, this) != 0) {
      throw std::bad_alloc();  // any text is valid Markdown
    }
    return std::move(blocks_);
  }

 private:
  struct List {
    bool numbered = false;
    unsigned first = 1;
    unsigned items = 0;
  };

  template <auto Member, typename Type>
  static int call(Type type, void* detail, void* self) {
    (static_cast<MarkdownReader*>(self)->*Member)(type, detail);
    return 0;
  }

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    using enum MarkdownBlock::Kind;
    const int depth = static_cast<int>(lists_.size());
    if (type == MD_BLOCK_UL) {
      lists_.emplace_back();
    } else if (type == MD_BLOCK_OL) {
      lists_.push_back({true, static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start});
    } else if (type == MD_BLOCK_LI) {
      ++lists_.back().items;
      coming_ = {.kind = item, .depth = depth};
    } else if (type == MD_BLOCK_H && !coming_) {
      const unsigned level = static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level;
      coming_ = {.kind = heading, .heading_level = static_cast<int>(level), .depth = depth};
    }
  }

  void leave_block(MD_BLOCKTYPE type, const void* /*detail*/) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
      lists_.pop_back();
    }
    coming_.reset();
    is_open_ = false;
  }

  template <int Step>
  void count_span(MD_SPANTYPE type, const void* /*detail*/) {
    italics_ += type == MD_SPAN_EM ? Step : 0;
    bolds_ += type == MD_SPAN_STRONG ? Step : 0;
  }

  void take(MD_TEXTTYPE type, std::string_view piece) {
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
      add(type == MD_TEXT_BR || latest_line().size() < wrapped_from_ ? "\n" : " ");
    } else if (type == MD_TEXT_NORMAL) {
      at_ = static_cast<std::size_t>(piece.data() - masked_.data());
      add(text_.substr(at_, piece.size()));
    }
  }

  std::string_view latest_line() const {
    const std::size_t start = text_.find_last_of("\r\n", at_) + 1;
    return config::trimmed(text_.substr(start, text_.find_first_of("\r\n", at_) - start));
  }

  // The author's own, since "5. Mai" and "12. Juni" make a list too. Only a repeated one counts up.
  std::string item_number() const {
    const List& list = lists_.back();
    const std::string_view line = latest_line();
    const std::string_view own = line.substr(0, line.find_first_not_of("0123456789"));
    return own.empty() || own == std::to_string(list.first)
               ? std::to_string(list.first + list.items - 1)
               : std::string(own);
  }

  void add(std::string_view words) {
    if (coming_ || !is_open_) {
      blocks_.push_back(coming_.value_or(MarkdownBlock{.depth = static_cast<int>(lists_.size())}));
      if (blocks_.back().kind == MarkdownBlock::Kind::item && lists_.back().numbered) {
        blocks_.back().number = item_number();
      }
      coming_.reset();
      is_open_ = true;
    }
    std::vector<MarkdownSpan>& spans = blocks_.back().spans;
    const bool italic = italics_ > 0;
    const bool bold = bolds_ > 0;
    if (spans.empty() || spans.back().italic != italic || spans.back().bold != bold) {
      spans.push_back({.italic = italic, .bold = bold});
    }
    spans.back().text += words;
  }

  std::string_view text_;
  std::string masked_;
  std::size_t wrapped_from_;
  std::vector<MarkdownBlock> blocks_;
  std::optional<MarkdownBlock> coming_;  // entered, but without words so far
  bool is_open_ = false;                 // whether words go on in the last block
  std::vector<List> lists_;
  std::size_t at_ = 0;  // of the latest words
  int italics_ = 0;
  int bolds_ = 0;
};

}  // namespace

std::vector<MarkdownBlock> parse_markdown(std::string_view text, std::size_t wrapped_from) {
  return MarkdownReader(text, true, wrapped_from).read();
}

std::vector<MarkdownSpan> parse_markdown_line(std::string_view text) {
  std::vector<MarkdownSpan> spans;
  for (MarkdownBlock& block :
       MarkdownReader(text, false, std::numeric_limits<std::size_t>::max()).read()) {
    if (!spans.empty()) {
      spans.back().text += '\n';
    }
    std::ranges::move(block.spans, std::back_inserter(spans));
  }
  return spans;
}

RichText compact_rich_text(std::string_view markdown, const TextStyle& style) {
  RichText text;
  for (const MarkdownBlock& block : parse_markdown(markdown)) {
    std::string lead = text.empty() ? "" : "\n";
    if (block.kind == MarkdownBlock::Kind::item) {
      lead += block.number.empty() ? "• " : block.number + ". ";
    }
    if (!lead.empty()) {
      text.push_back({lead, style});
    }
    TextStyle own = style;
    own.bold = own.bold || block.kind == MarkdownBlock::Kind::heading;
    std::ranges::move(rich_text(block.spans, own), std::back_inserter(text));
  }
  return text;
}

}  // namespace vitrine::exhibits
