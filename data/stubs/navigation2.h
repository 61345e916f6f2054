#pragma once

#include "Anna.h"
#include "Bruno.h"
