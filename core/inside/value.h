/*
 * What a recorded variable holds, in any language. As text:
 *
 *   3   2.5   true   null   "a JSON string"
 *   [1,2]   a list, an array, or a queue from its front       (1,2)   (x=1,y=2)   a tuple, and a record
 *   {1,2}   a set                                             {(1,2):0}           a map
 */
#pragma once

#include <glib.h>

typedef enum {
    GW_VALUE_INTEGER,
    GW_VALUE_TRUTH,
    GW_VALUE_WORD, /* null, or a number that is not whole or not small */
    GW_VALUE_STRING,
    GW_VALUE_PAIRING, /* an item of a map: a key, and its value */
    GW_VALUE_RECORD,  /* or a tuple */
    GW_VALUE_LIST,
    GW_VALUE_SET,
    GW_VALUE_MAP,
} GwValueKind;

/* A view into the text of one, which it borrows. */
typedef struct {
    GwValueKind kind;
    const char *start, *end; /* both NULL where there is no value */
} GwValue;

#define GW_NO_VALUE ((GwValue){GW_VALUE_WORD, NULL, NULL})

/* GW_NO_VALUE unless the text is exactly one value. Some other character must follow its end. */
GwValue gw_value_read(const char *start, const char *end);

static inline gboolean gw_value_exists(GwValue value)
{
    return value.start != NULL;
}

static inline gboolean gw_value_is_container(GwValue value)
{
    return value.kind >= GW_VALUE_LIST;
}

gboolean gw_value_equal(GwValue a, GwValue b);

/* Moves `item` to the next one of a record or a container, or from GW_NO_VALUE to the first. FALSE at the
 * end. */
gboolean gw_value_next(GwValue whole, GwValue *item);
GwValue gw_value_item(GwValue whole, int index);
int gw_value_count(GwValue whole);

/* Writes the first integers in it, those in strings too, and returns how many. A truth counts as 0 or 1. */
int gw_value_numbers(GwValue value, gint64 *numbers, int most);

/* On one line, for people, and cut at about so many characters. */
char *gw_value_text(GwValue value, int most);
void gw_value_append_json(GwValue value, GString *out);
