#pragma once

#include "exhibits/exhibition/narration_spec.hpp"
