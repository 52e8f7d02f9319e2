#pragma once

#include <stdexcept>

namespace vitrine::shell::xr {

/// One sentence for the visitor: there is no runtime, no headset, or one of them has been lost.
class HeadsetError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace vitrine::shell::xr
