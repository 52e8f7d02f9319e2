#pragma once

#include "exhibits/scene/description.hpp"
