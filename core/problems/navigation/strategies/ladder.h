/* The strategies, each by its largest flag. */
#pragma once

#include "core/problems/navigation/strategy.h"

const GwStrategy *gw_strategy(int largest_flag);
