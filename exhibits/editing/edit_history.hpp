#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "exhibits/editing/edit.hpp"

namespace vitrine::exhibits {

/// One step to undo. It holds only the stretch of each file that differs.
class EditStep {
 public:
  /// `after` may lack files that have not changed.
  EditStep(std::string name, const Drafts& before, const Drafts& after, Edit::Touched touched);

  const std::string& name() const { return name_; }
  const Edit::Touched& touched() const { return touched_; }
  bool is_empty() const { return stretches_.empty(); }

  /// Each takes the bytes of every open file, and gives those of the files that it changes.
  Drafts undone(const Drafts& now) const;
  Drafts redone(const Drafts& now) const;

 private:
  struct Stretch {
    std::filesystem::path file;
    std::size_t at = 0;
    std::string before;
    std::string after;
  };

  std::string name_;
  Edit::Touched touched_;
  std::vector<Stretch> stretches_;
};

struct EditHistory {
  std::vector<EditStep> done;
  std::vector<EditStep> undone;  // the latest last
};

}  // namespace vitrine::exhibits
