// Places, and what needs no ground: a galaxy's field and a body's clouds.
#include "bridge.h"
#include "seedpath/catalog.h"

#include <stdlib.h>

WEB_EXPORT(close, web_place *place) {
    sp_surface_close(place->surface);
    sp_universe_destroy(place->universe);
    sp_catalog_destroy(place->catalog);
    free(place);
    return SP_OK;
}

static sp_status copy_universe(const sp_universe *universe, web_place *place, sp_error *error) {
    size_t length = 0;
    const void *bytes = sp_catalog_bytes(sp_universe_catalog(universe), &length);
    SP_TRY(bytes ? sp_catalog_load(bytes, length, NULL, &place->catalog, error) : SP_OK);
    return sp_universe_open(sp_universe_world(universe), place->catalog, NULL, &place->universe,
                            error);
}

// As a verb, it takes whatever can be pasted and the options that name a world.
static sp_status run_place(sp_call *call) {
    sp_thing thing;
    SP_TRY(sp_call_thing(call, sp_call_argument(call, 0), 0, &thing));
    web_place *place = calloc(1, sizeof *place);
    if (!place) {
        return sp_fail(sp_call_error(call), SP_NO_MEMORY, "WebAssembly has no memory left");
    }
    place->address = thing.address;
    const sp_status status = copy_universe(thing.universe, place, sp_call_error(call));
    if (status != SP_OK) {
        web_close(place);
        return status;
    }
    sp_put_int(&web_sink, NULL, (int64_t)(uintptr_t)place);
    return SP_OK;
}

const sp_verb web_place_verbs[] = {
    {.name = "bridge-place",
     .arguments = "THING",
     .min_arguments = 1,
     .max_arguments = 1,
     .summary = "Open a thing for the calls that return arrays",
     .run = run_place},
    {0},
};

WEB_EXPORT(columns, const web_place *place, const sp_vec3 *positions_ly, size_t count) {
    sp_column *columns = web_scratch(count, sizeof *columns);
    if (!columns) {
        return SP_NO_MEMORY;
    }
    SP_TRY(sp_galaxy_columns(place->universe, &place->address, positions_ly, count, columns,
                             &web_error));
    const size_t stride = sizeof *columns;
    sp_put_record(&web_sink, NULL, "columns");
    SP_TRY(web_put_column("stars_per_ly2", WEB_F64, SP_POPULATION_COUNT, columns->stars_per_ly2,
                          stride, count));
    SP_TRY(web_put_column("height_ly", WEB_F64, SP_POPULATION_COUNT, columns->height_ly, stride,
                          count));
    SP_TRY(web_put_column("dust_depth", WEB_F64, 1, &columns->dust_depth, stride, count));
    return sp_put_end(&web_sink);
}

WEB_EXPORT(clouds, const web_place *place, const sp_body_dir *directions, size_t count) {
    sp_body body = {.size = sizeof body};
    SP_TRY(sp_body_at(place->universe, &place->address, &body, &web_error));
    sp_color *colors = web_scratch(count, sizeof *colors);
    if (!colors) {
        return SP_NO_MEMORY;
    }
    if (count > 0 && sp_cloud_colors(place->universe, &body, directions, count, colors) != SP_OK) {
        return sp_fail(&web_error, SP_INVALID, "a direction is zero or not finite");
    }
    const sp_color air = sp_air_color(&body);
    sp_put_record(&web_sink, NULL, "clouds");
    web_put_array("colors", WEB_U8, colors, 4 * count);
    web_put_array("air", WEB_U8, &air, 4);
    return sp_put_end(&web_sink);
}
