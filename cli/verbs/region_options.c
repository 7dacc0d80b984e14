#include "verbs/region_options.h"

// Far beyond any ground, and small enough that the scale's span is finite.
#define FARTHEST_HEIGHT_M 1e9

static sp_status read_height_scale(sp_call *call, spf_region_style *style) {
    const bool low = sp_call_option(call, "low") != NULL;
    const bool high = sp_call_option(call, "high") != NULL;
    if (!low && !high) {
        return SP_OK;
    }
    if (!spf_region_is_16_bit(style->format)) {
        return sp_fail(sp_call_error(call), SP_INVALID,
                       "--low and --high are for .png and .r16: other formats hold metres");
    }
    sp_status status =
        sp_call_number(call, "low", -FARTHEST_HEIGHT_M, FARTHEST_HEIGHT_M, &style->low_m);
    if (status == SP_OK) {
        status =
            sp_call_number(call, "high", -FARTHEST_HEIGHT_M, FARTHEST_HEIGHT_M, &style->high_m);
    }
    if (status == SP_OK && !(low && high && style->low_m < style->high_m)) {
        return sp_fail(sp_call_error(call), SP_INVALID,
                       "give both --low and --high, with --low below --high");
    }
    return status;
}

sp_status cli_read_region_style(sp_call *call, spf_region_style *style) {
    int64_t samples = SP_PATCH_SAMPLES;
    sp_status status = sp_call_integer(call, "size", 2, INT64_MAX, &samples);
    if (status != SP_OK) {
        return status;
    }
    style->samples = samples < UINT32_MAX ? (uint32_t)samples : UINT32_MAX;
    style->flip = sp_call_option(call, "flip") != NULL;
    if (style->flip && style->format == SPF_REGION_GLB) {
        return sp_fail(sp_call_error(call), SP_INVALID, "--flip is for heightmaps, not meshes");
    }
    status = read_height_scale(call, style);
    return status == SP_OK ? spf_check_region_style(style, sp_call_error(call)) : status;
}

void cli_put_region_style(sp_sink *sink, const spf_region_style *style) {
    sp_put_text(sink, "format", spf_region_extensions[style->format] + 1);
    sp_put_int(sink, "size", style->samples);
    if (style->format != SPF_REGION_GLB) {
        sp_put_number(sink, "low_m", style->low_m);
        sp_put_number(sink, "high_m", style->high_m);
    }
}
