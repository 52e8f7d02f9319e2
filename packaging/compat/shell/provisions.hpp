#pragma once

#include "shell/process/provisions.hpp"
