/*
 * Keeps a live solution's answer on the document in front. While a piece or the brush is on the move, a run
 * is left to finish and is told as that of an earlier place, or a program that is slow to start would never
 * be heard. Any other change cancels it.
 *
 *   "changed" ()   its report has
 *   "stepped" ()   the document in front may be at another step
 */
#pragma once

#include "ui/document/document.h"
#include "ui/program/solution.h"

#define GW_TYPE_FOLLOWER (gw_follower_get_type())
G_DECLARE_FINAL_TYPE(GwFollower, gw_follower, GW, FOLLOWER, GObject)

GwFollower *gw_follower_new(GwSolution *solution);
void gw_follower_set_document(GwFollower *self, GwDocument *document);

/* NULL until one is set. */
GwDocument *gw_follower_document(GwFollower *self);

/* Of the last run of the present program, or NULL. */
const GwReport *gw_follower_report(GwFollower *self);
