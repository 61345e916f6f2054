#include "core/inside/value.h"

#include "core/base/text.h"

enum { DEEPEST = 12, MOST_DIGITS = 18 };

static const char *skip_string(const char *at, const char *end)
{
    for (at++; at < end && *at != '"'; at++) {
        if ((guchar)*at < ' ')
            return NULL;
        if (*at != '\\')
            continue;
        const int digits = ++at < end && *at == 'u' ? 4 : 0;
        if (at + digits >= end || *at == '\0' || strchr("\"\\/bfnrtu", *at) == NULL)
            return NULL;
        for (int i = 0; i < digits; i++)
            if (!g_ascii_isxdigit(*++at))
                return NULL;
    }
    return at < end ? at + 1 : NULL;
}

static const char *skip_word(const char *at, const char *end)
{
    while (at < end &&
           (g_ascii_isalnum(*at) || (guchar)*at >= 0x80 || (*at != '\0' && strchr("_$#+-.", *at))))
        at++;
    return at;
}

static GwValue read_word(const char *start, const char *limit)
{
    const char *end = skip_word(start, limit);
    const char *digits = start + (*start == '-');
    const char *at = digits;
    while (at < end && g_ascii_isdigit(*at))
        at++;
    if (end == start)
        return GW_NO_VALUE;
    if (at == end && at > digits && at - digits <= MOST_DIGITS && (*digits != '0' || at - digits == 1))
        return (GwValue){GW_VALUE_INTEGER, start, end};
    const gboolean is_truth = (end - start == 4 && memcmp(start, "true", 4) == 0) ||
                              (end - start == 5 && memcmp(start, "false", 5) == 0);
    return (GwValue){is_truth ? GW_VALUE_TRUTH : GW_VALUE_WORD, start, end};
}

static const char *skip_field_name(const char *at, const char *end)
{
    const char *after = skip_word(at, end);
    return after > at && after < end && *after == '=' ? after + 1 : at;
}

static GwValue read_first(const char *start, const char *end, int depth)
{
    if (start >= end || depth > DEEPEST)
        return GW_NO_VALUE;
    if (*start == '"') {
        const char *after = skip_string(start, end);
        return after != NULL ? (GwValue){GW_VALUE_STRING, start, after} : GW_NO_VALUE;
    }
    if (*start != '(' && *start != '[' && *start != '{')
        return read_word(start, end);
    const char closer = (char)(*start == '(' ? ')' : *start == '[' ? ']' : '}');
    GwValueKind kind = *start == '(' ? GW_VALUE_RECORD : *start == '[' ? GW_VALUE_LIST : GW_VALUE_SET;
    const char *at = start + 1;
    for (int count = 0; at < end; count++) {
        const gboolean wants_a_value = kind == GW_VALUE_MAP && count % 2 == 1;
        if (*at == closer && !wants_a_value)
            return (GwValue){kind, start, at + 1};
        if (count == 1 && kind == GW_VALUE_SET && *at == ':')
            kind = GW_VALUE_MAP;
        if (count > 0 && *at++ != (kind == GW_VALUE_MAP && count % 2 == 1 ? ':' : ','))
            break;
        at = read_first(kind == GW_VALUE_RECORD ? skip_field_name(at, end) : at, end, depth + 1).end;
        if (at == NULL)
            break;
    }
    return GW_NO_VALUE;
}

GwValue gw_value_read(const char *start, const char *end)
{
    const GwValue value = read_first(start, end, 0);
    return value.end == end ? value : GW_NO_VALUE;
}

gboolean gw_value_equal(GwValue a, GwValue b)
{
    return a.end - a.start == b.end - b.start &&
           (a.start == b.start || memcmp(a.start, b.start, (gsize)(a.end - a.start)) == 0);
}

/* An item of a map has no brackets, and so ends where its value does. */
static gboolean is_pairing(GwValue value)
{
    return value.kind == GW_VALUE_PAIRING;
}

gboolean gw_value_next(GwValue whole, GwValue *item)
{
    const char *end = whole.kind >= GW_VALUE_PAIRING ? whole.end - !is_pairing(whole) : NULL;
    if (end == NULL || item->end == end)
        return FALSE;
    const char *start = gw_value_exists(*item) ? item->end + 1 : whole.start + !is_pairing(whole);
    *item = read_first(whole.kind == GW_VALUE_RECORD ? skip_field_name(start, end) : start, end, 0);
    if (whole.kind == GW_VALUE_MAP)
        *item = (GwValue){GW_VALUE_PAIRING, start, read_first(item->end + 1, end, 0).end};
    return gw_value_exists(*item);
}

GwValue gw_value_item(GwValue whole, int index)
{
    GwValue item = GW_NO_VALUE;
    for (int i = 0; i <= index; i++)
        if (!gw_value_next(whole, &item))
            return GW_NO_VALUE;
    return item;
}

int gw_value_count(GwValue whole)
{
    int count = 0;
    for (GwValue item = GW_NO_VALUE; gw_value_next(whole, &item);)
        count++;
    return count;
}

int gw_value_numbers(GwValue value, gint64 *numbers, int most)
{
    int count = 0;
    if (most > 0 && value.kind <= GW_VALUE_TRUTH)
        numbers[count++] =
            value.kind == GW_VALUE_TRUTH ? *value.start == 't' : g_ascii_strtoll(value.start, NULL, 10);
    for (char *at = (char *)value.start; value.kind == GW_VALUE_STRING && at < value.end && count < most;
         at++)
        if (g_ascii_isdigit(at[*at == '-']))
            numbers[count++] = g_ascii_strtoll(at, &at, 10);
    for (GwValue item = GW_NO_VALUE; count < most && gw_value_next(value, &item);)
        count += gw_value_numbers(item, numbers + count, most - count);
    return count;
}

char *gw_value_text(GwValue value, int most)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *at = value.start;
    while (at < value.end && ((int)text->len < most || ((guchar)*at & 0xC0) == 0x80)) {
        const char *end = *at == '"' ? skip_string(at, value.end) : at + 1;
        g_string_append_len(text, at, end - at);
        g_string_append(text, *at == ',' || *at == ':' ? " " : "");
        at = end;
    }
    return gw_one_line(g_string_append(text, at < value.end ? "…" : "")->str);
}

static void append_json_text(GString *out, const char *start, const char *end)
{
    g_autofree char *text = g_strndup(start, (gsize)(end - start));
    gw_append_json_string(out, text, G_MAXLONG);
}

static void append_json_word(GwValue value, GString *out)
{
    g_autofree char *text = g_strndup(value.start, (gsize)(value.end - value.start));
    if (value.kind != GW_VALUE_WORD ||
        g_regex_match_simple("^(null|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?)$", text, 0, 0))
        g_string_append(out, text);
    else
        gw_append_json_string(out, text, G_MAXLONG);
}

void gw_value_append_json(GwValue value, GString *out)
{
    if (value.kind < GW_VALUE_PAIRING) {
        append_json_word(value, out);
        return;
    }
    const char *after = value.start + 1;
    const gboolean has_names = value.kind == GW_VALUE_RECORD && skip_field_name(after, value.end) != after;
    const gboolean is_object = has_names || value.kind == GW_VALUE_MAP;
    g_string_append_c(out, is_object ? '{' : '[');
    for (GwValue item = GW_NO_VALUE; gw_value_next(value, &item); after = item.end + 1) {
        g_string_append(out, after > value.start + 1 ? ", " : "");
        const GwValue key = is_pairing(item) ? gw_value_item(item, 0) : GW_NO_VALUE;
        if (key.kind == GW_VALUE_STRING)
            append_json_word(key, out);
        else if (is_object)
            append_json_text(out, after, has_names ? MAX(after, item.start - 1) : key.end);
        g_string_append(out, is_object ? ": " : "");
        gw_value_append_json(is_pairing(item) ? gw_value_item(item, 1) : item, out);
    }
    g_string_append_c(out, is_object ? '}' : ']');
}
