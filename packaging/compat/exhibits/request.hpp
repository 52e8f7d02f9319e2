#pragma once

#include "exhibits/scene/request.hpp"
