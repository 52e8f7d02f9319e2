#pragma once

#include "exhibits/venue/plan_messages.hpp"
