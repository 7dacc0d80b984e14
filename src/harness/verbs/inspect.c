// The verbs that look at one place: show, children and locate.
#include "core/prelude.h"

#include "harness/pasted.h"
#include "harness/session.h"
#include "harness/verbs/verbs.h"
#include "seedpath/object.h"

// A path of the user's own: it has a seed, and exists as long as the address above it does.
static sp_status describe_own_path(sp_call *call, const sp_thing *thing, sp_sink *sink) {
    const sp_world *world = sp_universe_world(thing->universe);
    sp_digest digest;
    sp_seed seed;
    SP_TRY(sp_resolve(sp_universe_resolver(thing->universe), thing->path, &digest, &call->error));
    SP_TRY(sp_path_seed(sp_world_root(world), thing->path, &seed, &call->error));
    sp_put_text(sink, "address", thing->path);
    sp_put_text(sink, "kind", "path");
    sp_put_text(sink, "name", strrchr(thing->path, '/') + 1);
    sp_put_seed(sink, "seed", seed);
    sp_put_digest(sink, "digest", digest);
    return SP_OK;
}

// A sink that opens its record at the first field, so that an absent thing leaves no empty one.
typedef struct lazy_record {
    sp_sink *out;
    const char *type;
    bool open;
} lazy_record;

static sp_status put_lazily(void *user, const char *name, const sp_value *value) {
    lazy_record *record = user;
    if (!record->open) {
        record->open = true;
        sp_put_record(record->out, NULL, record->type);
    }
    sp_put(record->out, name, value);
    return record->out->status;
}

// Ids are exact, but one that is another's alias or in the wrong case deserves a hint.
static sp_status hint_at_catalog_id(sp_call *call, const sp_thing *thing, sp_status status) {
    sp_address meant;
    sp_system system = {0};
    if (status == SP_ABSENT && thing->address.kind >= SP_KIND_SYSTEM &&
        sp_system_at(thing->universe, &thing->address, &system, NULL) == SP_ABSENT &&
        sp_catalog_find(sp_universe_catalog(thing->universe), thing->address.system, &meant,
                        NULL) == SP_OK &&
        strcmp(meant.galaxy, thing->address.galaxy) == 0 &&
        !strstr(call->error.message, meant.system)) {
        char text[SP_ADDRESS_TEXT_SIZE];
        sp_address_format(&meant, text);
        return sp_fail(&call->error, status, "%s; did you mean %s?", call->error.message, text);
    }
    return status;
}

sp_status spi_show_thing(sp_call *call, const sp_thing *thing) {
    char address[SP_ADDRESS_TEXT_SIZE];
    sp_address_format(&thing->address, address);
    const bool own = strcmp(address, thing->path) != 0;
    lazy_record record = {call->sink, own ? "path" : sp_kind_name(thing->address.kind), false};
    sp_sink fields = {put_lazily, &record, SP_OK};
    const sp_status status = own ? describe_own_path(call, thing, &fields)
                                 : sp_universe_describe(thing->universe, &thing->address,
                                                        call->time, &fields, &call->error);
    SP_TRY(hint_at_catalog_id(call, thing, status));
    char link[SP_LINK_SIZE] = "";
    sp_link_format(sp_universe_world(thing->universe), thing->path, link, NULL);
    sp_put_text(call->sink, "link", link);
    return sp_put_end(call->sink);
}

static sp_status show_pasted(sp_call *call, const char *pasted) {
    sp_thing thing;
    if (spi_call_pasted_number(call, pasted)) {
        return spi_show_entity(call, pasted);
    }
    SP_TRY(sp_call_thing(call, pasted, SP_ACCEPT_CODE | SP_ACCEPT_PATH, &thing));
    if (thing.share_code) {
        return spi_show_code(call, thing.share_code);
    }
    SP_TRY(spi_show_thing(call, &thing));
    sp_object object = {0};
    if (sp_call_option(call, "scale") && thing.address.kind == SP_KIND_OBJECT &&
        sp_object_at(thing.universe, &thing.address, &object, NULL) == SP_OK) {
        return spi_show_code(call, object.share_code);
    }
    return SP_OK;
}

typedef struct show_tally {
    unsigned long tried, failed;
    sp_status worst;
} show_tally;

static int failure_rank(sp_status status) {
    return status == SP_IO || status == SP_CORRUPT ? 3 : status == SP_INVALID ? 2 : status != SP_OK;
}

// One of several: a failure is told and counted, and only the sink's stops the rest.
static sp_status show_one_of_many(sp_call *call, const char *pasted, show_tally *tally) {
    const sp_host *host = &call->session->host;
    const sp_status status = show_pasted(call, pasted);
    SP_TRY(call->sink->status);
    tally->tried++;
    if (status != SP_OK) {
        const sp_log_entry entry = spi_call_failure(call, status);
        if (host->log) {
            host->log(host->user, &entry);
        }
        tally->failed++;
        tally->worst = failure_rank(status) > failure_rank(tally->worst) ? status : tally->worst;
    }
    return SP_OK;
}

static sp_status show_lines(sp_call *call, show_tally *tally) {
    const sp_host *host = &call->session->host;
    if (!host->read_line) {
        call->path[0] = '\0';
        call->blamed = NULL;
        return sp_fail(&call->error, SP_REFUSED, "there are no lines to read here");
    }
    for (const char *line = NULL; (line = host->read_line(host->user)) != NULL;) {
        const char *text = line;
        size_t length = strlen(line);
        spi_trim_space(&text, &length);
        SP_TRY(length > 0 ? show_one_of_many(call, line, tally) : SP_OK);
    }
    return SP_OK;
}

static sp_status run_show(sp_call *call) {
    if (call->argument_count == 1 && strcmp(call->arguments[0], "-") != 0) {
        return show_pasted(call, call->arguments[0]);
    }
    show_tally tally = {0};
    for (size_t k = 0; k < call->argument_count; k++) {
        const char *pasted = call->arguments[k];
        SP_TRY(strcmp(pasted, "-") == 0 ? show_lines(call, &tally)
                                        : show_one_of_many(call, pasted, &tally));
    }
    call->path[0] = '\0';
    call->blamed = NULL;
    return tally.failed == 0 ? SP_OK
                             : sp_fail(&call->error, tally.worst, "%lu of %lu could not be shown",
                                       tally.failed, tally.tried);
}

typedef struct children_walk {
    sp_call *call;
    const sp_universe *universe;
    sp_status status;
    size_t count;
} children_walk;

static bool put_child(void *user, const sp_address *address) {
    children_walk *walk = user;
    sp_call *call = walk->call;
    sp_put_record(call->sink, NULL, sp_kind_name(address->kind));
    walk->status =
        sp_universe_describe(walk->universe, address, call->time, call->sink, &call->error);
    walk->count++;
    return sp_put_end(call->sink) == SP_OK && walk->status == SP_OK;
}

static bool put_object_child(void *user, const sp_object *object) {
    return put_child(user, &object->address);
}

static sp_status visit_children(const sp_address *parent, children_walk *walk, sp_error *error) {
    if (parent->kind == SP_KIND_GALAXY) {
        return sp_fail(error, SP_REFUSED,
                       "a galaxy has too many systems to list: try 'near', 'sky' or 'find'");
    }
    if (parent->kind == SP_KIND_OBJECT) {
        sp_object object = {0};
        return sp_object_at(walk->universe, parent, &object, error);
    }
    if (parent->kind != SP_KIND_REGION) {
        return sp_body_children(walk->universe, parent, put_child, walk, error);
    }
    sp_surface *surface = NULL;
    SP_TRY(sp_surface_open(walk->universe, parent, &surface, error));
    const sp_status status =
        sp_surface_objects(surface, parent->region, put_object_child, walk, error);
    sp_surface_close(surface);
    return status;
}

static sp_status run_children(sp_call *call) {
    sp_thing thing;
    sp_error error;
    SP_TRY(sp_call_thing(call, call->arguments[0], 0, &thing));
    children_walk walk = {call, thing.universe, SP_OK, 0};
    const sp_status status = visit_children(&thing.address, &walk, &error);
    SP_TRY(walk.status);
    SP_TRY(call->sink->status);
    if (status == SP_TOMBSTONE) {
        sp_call_log(call, SP_LOG_INFO, thing.path, "%s", error.message);
    } else if (status != SP_OK) {
        call->error = error;
        return hint_at_catalog_id(call, &thing, status);
    } else if (walk.count == 0) {
        sp_call_log(call, SP_LOG_INFO, thing.path, "it has no children");
    }
    return SP_OK;
}

static sp_status run_locate(sp_call *call) {
    double latitude = 0;
    double longitude = 0;
    int64_t level = 14;
    sp_thing thing;
    SP_TRY(sp_call_number(call, "lat", -90, 90, &latitude));
    SP_TRY(sp_call_number(call, "lon", -360, 360, &longitude));
    SP_TRY(sp_call_integer(call, "level", 0, SP_REGION_MAX_LEVEL, &level));
    SP_TRY(sp_call_thing(call, call->arguments[0], 0, &thing));

    const sp_body_dir direction = sp_body_dir_at(latitude, longitude);
    sp_surface *surface = NULL;
    sp_ground ground = {0};
    SP_TRY(sp_surface_open(thing.universe, &thing.address, &surface, &call->error));
    sp_surface_ground(surface, direction, &ground);
    sp_surface_close(surface);

    sp_address region = thing.address;
    region.kind = SP_KIND_REGION;
    sp_region_at(direction, (int)level, &region.region);
    sp_put_record(call->sink, NULL, "region");
    SP_TRY(sp_universe_describe(thing.universe, &region, call->time, call->sink, &call->error));
    sp_put_number(call->sink, "latitude_deg", latitude);
    sp_put_number(call->sink, "longitude_deg", longitude);
    sp_put_number(call->sink, "height_m", ground.height_m);
    sp_put_text(call->sink, "material", sp_material_name((sp_material)ground.material));
    return sp_put_end(call->sink);
}

static const sp_option show_options[] = {
    {"scale", "N", "Also build a code's or object's model, at 10, 20, 50 or 100 voxels a metre"},
    {0},
};

static const sp_option locate_options[] = {
    {"lat", "DEGREES", "Latitude; north is positive", SP_OPTION_REQUIRED},
    {"lon", "DEGREES", "Longitude; east is positive", SP_OPTION_REQUIRED},
    {"level", "N", "The region's level, 0 to 24 (default: 14)"},
    {0},
};

const sp_verb spi_inspect_verbs[] = {
    {.name = "show",
     .arguments = "THING...",
     .min_arguments = 1,
     .max_arguments = SP_MANY,
     .options = show_options,
     .summary = "Resolve and describe things",
     .details = "A THING is an address, a catalog name, a link or a share code, as you would\n"
                "paste it; with a save, also #N. '-' reads one THING a line. Each is tried, and\n"
                "the worst failure is the result. A tombstone is an answer, not a failure.",
     .examples = "show Earth\n"
                 "show \"Barnard's Star\" s:HIP71683/b:2\n"
                 "show g:milky-way/s:SOL/b:2.0 --time 2026-12-25 --json",
     .run = run_show},
    {.name = "children",
     .arguments = "THING",
     .min_arguments = 1,
     .max_arguments = 1,
     .summary = "List a system's bodies, a body's moons or a region's objects",
     .details = "Bodies come in orbital order, and then tombstones. The number in an address is\n"
                "the ordinal that the body was issued at, not its place in that order.",
     .examples = "children Sol\n"
                 "children Jupiter\n"
                 "children Moon/r:0.12.2048.2048",
     .columns = "address name body_kind class semi_major_axis_m radius_m size_m reason",
     .run = run_children,
     .lists = true},
    {.name = "locate",
     .arguments = "BODY",
     .min_arguments = 1,
     .max_arguments = 1,
     .options = locate_options,
     .summary = "Find the region at a latitude and longitude, and the ground's height there",
     .examples = "locate Mars --lat 18.4 --lon 77.5 --level 12",
     .run = run_locate},
    {0},
};
