#pragma once

#include "exhibits/scene/framing.hpp"
