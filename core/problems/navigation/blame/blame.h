/* Whose fault a failure is: Anna's or Bruno's. */
#pragma once

#include "core/judge/runner.h"
#include "core/problems/navigation/island.h"

/* A proof has two islands, and what they share is the GwView from Bruno's cell. */
void gw_navigation_blame(const GwRunPlace *place, const GwOutcome *failure, GwWhere *where);

/* The actions that are right there, translated and in quotes. */
GwPhrase gw_name_need(const GwLanding *landing, int candidate);
