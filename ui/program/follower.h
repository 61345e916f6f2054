/*
 * Keeps a live solution's answer on the document in front. While a piece is on the move, a run is left to
 * finish and is told as that of an earlier place, or a program that is slow to start would never be heard.
 * Any other change cancels it. It emits "changed" when its report does.
 */
#pragma once

#include "ui/document/document.h"
#include "ui/program/solution.h"

#define GW_TYPE_FOLLOWER (gw_follower_get_type())
G_DECLARE_FINAL_TYPE(GwFollower, gw_follower, GW, FOLLOWER, GObject)

GwFollower *gw_follower_new(GwSolution *solution);
void gw_follower_set_document(GwFollower *self, GwDocument *document);

/* Of the last run of the present program, or NULL. */
const GwReport *gw_follower_report(GwFollower *self);
