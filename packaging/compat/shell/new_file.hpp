#pragma once

#include "config/atomic_write.hpp"

namespace vitrine::shell {

using config::write_new_file;

}  // namespace vitrine::shell
