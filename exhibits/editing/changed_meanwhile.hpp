#pragma once

#include "exhibits/base/state.hpp"

namespace vitrine::exhibits {

/// A file was changed in another program while edits to it were in hand. Nothing has been written.
class ChangedMeanwhile : public CommandError {
 public:
  using CommandError::CommandError;
};

}  // namespace vitrine::exhibits
