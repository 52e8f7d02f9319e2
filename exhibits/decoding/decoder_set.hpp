#pragma once

#include <map>
#include <string>

#include "exhibits/decoding/decoder.hpp"

namespace vitrine::exhibits {

/// One decoder of each name, for one thread's run of small requests. Starting a decoder costs more
/// than reading a file's header does.
class DecoderSet {
 public:
  Decoder& operator[](const std::string& name) {
    return decoders_.try_emplace(name, name).first->second;
  }

 private:
  std::map<std::string, Decoder> decoders_;
};

}  // namespace vitrine::exhibits
