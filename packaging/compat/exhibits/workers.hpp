#pragma once

#include "exhibits/base/workers.hpp"
