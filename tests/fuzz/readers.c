/* A libFuzzer target for both readers. docs/architecture.md says how to run it. */
#include "core/base/error.h"
#include "core/formats/formats.h"
#include "core/problems/catalog.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_round_trip(const GwScenario *scenario, GwFormat format)
{
    g_autoptr(GBytes) written = gw_scenario_write(scenario, format, NULL);
    g_autoptr(GwScenario) again = gw_scenario_read(written, &gw_catalog, NULL, NULL, NULL);
    g_assert_true(again != NULL && gw_scenario_equal(scenario, again));
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    GwFormat format = GW_FORMAT_NATIVE;
    g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, &gw_catalog, NULL, &format, &error);
    if (scenario == NULL) {
        g_assert_true(gw_error_location(error).line > 0 && g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_assert_no_error(error);
    check_round_trip(scenario, format);
    check_round_trip(scenario, GW_FORMAT_NATIVE);
    return 0;
}
