#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/kinds/registry.hpp"
