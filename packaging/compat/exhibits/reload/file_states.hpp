#pragma once

#include "exhibits/cache/file_states.hpp"
