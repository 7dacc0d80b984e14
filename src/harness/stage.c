// Which world a call runs in: the common options on top of a save, a link or the session's world.
#include "core/prelude.h"

#include "core/error.h"
#include "core/memory.h"
#include "harness/pasted.h"
#include "harness/session.h"
#include "seedpath/decimal.h"
#include "seedpath/scene_verb.h"
#include "universe/universe.h"
#include "world/manifest.h"

enum { STAGE_MAX_THREADS = 1024 };

const sp_option *sp_common_options(void) {
    static const sp_option options[] = {
        {"seed", "TEXT", "The world's seed text (default: " SP_DEFAULT_SEED ")"},
        {"use", "NAME@N", "A generator's version, such as galaxy@1", SP_OPTION_REPEATS},
        {"set", "KEY=VALUE", "A setting, such as galaxy.density=2", SP_OPTION_REPEATS},
        {"catalog", "FILE", "An imported catalog, none, or builtin@1 (the default)"},
        {"save", "FILE", "Open the world of a save, and apply its edits"},
        {"time", "JD|DATE", "Such as 2451545.0 or 2026-12-25 (default: J2000, or the save's)"},
        {"threads", "N", "How many threads to use; results do not depend on it"},
        {0},
    };
    return options;
}

void spi_stage_close(const sp_host *host, spi_stage *stage) {
    sp_universe_destroy(stage->universe);
    sp_catalog_destroy(stage->catalog);
    if (stage->save && host->close_save) {
        host->close_save(host->user, stage->save);
    }
    *stage = (spi_stage){0};
}

static sp_status read_seed_option(sp_call *call, const char *given) {
    const sp_host *host = &call->session->host;
    size_t length = strlen(given);
    if (!spi_utf8_valid(given, length)) {
        return sp_fail(&call->error, SP_INVALID, "the seed text is not valid UTF-8");
    }
    spi_trim_space(&given, &length);
    char trimmed[sizeof call->seed];
    spi_text text = spi_text_in(trimmed, sizeof trimmed);
    spi_text_add_bytes(&text, given, length);
    bool ascii = true;
    for (size_t k = 0; k < length; k++) {
        ascii = ascii && (uint8_t)given[k] < 0x80;
    }
    if (!ascii && !host->normalize) {
        return sp_fail(&call->error, SP_REFUSED, "seed text must be ASCII here, for want of NFC");
    }
    memcpy(call->seed, trimmed, strlen(trimmed) + 1);
    if (length == 0 || !spi_text_fits(&text) ||
        (!ascii && host->normalize(host->user, trimmed, call->seed, sizeof call->seed) != SP_OK)) {
        return sp_fail(&call->error, SP_INVALID, "the seed text is %s: it has 1 to %d bytes",
                       length == 0 ? "empty" : "too long", SP_SEED_TEXT_MAX);
    }
    return SP_OK;
}

static sp_status read_manifest_options(sp_call *call) {
    spi_text text = spi_text_in(call->manifest, sizeof call->manifest);
    const char *given = NULL;
    for (size_t k = 0; (given = sp_call_option_at(call, "use", k)) != NULL; k++) {
        if (!strchr(given, '@') || strchr(given, '=')) {
            return sp_fail(&call->error, SP_INVALID,
                           "--use takes NAME@VERSION, such as galaxy@1, not '%.60s'", given);
        }
        spi_text_add(&text, text.length > 0 ? "," : "");
        spi_text_add(&text, given);
    }
    for (size_t k = 0; (given = sp_call_option_at(call, "set", k)) != NULL; k++) {
        const size_t key = strcspn(given, "=@,");
        if (given[key] != '=') {
            return sp_fail(&call->error, SP_INVALID,
                           "--set takes KEY=VALUE, such as galaxy.density=2, not '%.60s'", given);
        }
        spi_text_add(&text, text.length > 0 ? "," : "");
        spi_text_add_bytes(&text, given, key + 1);
        spi_text_add_escaped(&text, given + key + 1);
    }
    return spi_text_fits(&text) ? SP_OK
                                : sp_fail(&call->error, SP_LIMIT, "a manifest has at most %d bytes",
                                          SP_WORLD_TEXT_SIZE);
}

static sp_status read_catalog_option(sp_call *call, const char *given) {
    const sp_host *host = &call->session->host;
    call->catalog = spi_catalog_named(strcmp(given, "builtin") == 0 ? "builtin@1" : given,
                                      call->session->stage.catalog);
    if (call->catalog) {
        return SP_OK;
    }
    if (spi_starts_with(given, "builtin@") || !host->load_catalog) {
        return sp_fail(&call->error, SP_REFUSED, "this build has no catalog '%.200s'", given);
    }
    SP_TRY(host->load_catalog(host->user, given, &call->loaded, &call->error));
    call->catalog = call->loaded;
    return SP_OK;
}

// Allocates the universe that the options make of `base`, or of the default world if that is NULL.
static sp_status universe_over(sp_call *call, const sp_world *base, const sp_catalog *imported,
                               sp_universe **universe) {
    char manifest[2 * SP_WORLD_TEXT_SIZE];
    spi_text text = spi_text_in(manifest, sizeof manifest);
    spi_text_add(&text, base ? sp_world_manifest(base) : "");
    spi_text_add(&text, text.length > 0 && call->manifest[0] ? "," : "");
    spi_text_add(&text, call->manifest);
    sp_universe_options options = {.seed = base ? sp_world_seed_text(base) : NULL,
                                   .manifest = manifest,
                                   .catalog = call->catalog,
                                   .allocator = &call->session->allocator};
    options.seed = call->seed[0] ? call->seed : options.seed;
    if (base && !options.catalog) {
        options.catalog = spi_catalog_named(sp_world_catalog(base), imported);
        if (!options.catalog) {
            sp_fail(&call->error, SP_REFUSED,
                    "that world needs the catalog %s: name its file with --catalog",
                    sp_world_catalog(base));
            return SP_REFUSED;
        }
    }
    return sp_universe_create(&options, universe, &call->error);
}

static bool same_world(const sp_universe *a, const sp_universe *b) {
    return strcmp(sp_world_text(a->world), sp_world_text(b->world)) == 0;
}

// Allocates the universe of a save's or a link's world, which the options must not contradict.
static sp_status universe_exactly(sp_call *call, const sp_world *world, const sp_catalog *imported,
                                  const char *whose, sp_universe **universe) {
    sp_universe *asked = NULL;
    sp_universe *recorded = NULL;
    SP_TRY(universe_over(call, world, imported, &asked));
    // Compared as universes, since a link that was typed may leave defaults out.
    sp_status status = SP_OK;
    bool agree = strcmp(sp_world_catalog(asked->world), sp_world_catalog(world)) == 0;
    if (agree) {
        status =
            sp_universe_open(world, asked->catalog, &asked->allocator, &recorded, &call->error);
        agree = status == SP_OK && same_world(asked, recorded);
        sp_universe_destroy(recorded);
    }
    if (!agree) {
        sp_universe_destroy(asked);
        return status != SP_OK ? status
                               : sp_fail(&call->error, SP_INVALID,
                                         "the options contradict the %s, whose world is %s", whose,
                                         sp_world_text(world));
    }
    *universe = asked;
    return SP_OK;
}

// Makes the catalog and universe of a save in `stage`, which the caller closes in any case.
static sp_status read_save_stage(sp_call *call, const sp_storage *save, spi_stage *stage) {
    const sp_allocator *allocator = &call->session->allocator;
    sp_error *error = &call->error;
    sp_save_header header = {0};
    SP_TRY(sp_save_read_header(save, &header, error));
    call->time = sp_call_option(call, "time") ? call->time : header.time;
    if (header.catalog) {
        SP_TRY(sp_catalog_load(header.catalog, header.catalog_length, allocator, &stage->catalog,
                               error));
    }
    sp_world *world = NULL;
    SP_TRY(sp_save_world(save, allocator, &world, error));
    const sp_status status =
        sp_world_version(world, "galaxy") != 0
            ? universe_exactly(call, world, stage->catalog, "save", &stage->universe)
            : sp_fail(error, SP_REFUSED,
                      "that save is not of the built-in universe, so only its own game can "
                      "resolve its paths: its world is %s",
                      sp_world_text(world));
    sp_world_destroy(world);
    stage->recorded = true;
    return status;
}

static sp_status open_save_stage(sp_call *call, sp_save_access access, spi_stage *stage) {
    const sp_host *host = &call->session->host;
    if (!host->open_save) {
        return sp_fail(&call->error, SP_REFUSED, "there are no save files here");
    }
    SP_TRY(host->open_save(host->user, sp_call_option(call, "save"), access, &stage->save,
                           &call->error));
    return read_save_stage(call, stage->save, stage);
}

sp_status sp_call_enter_save(sp_call *call, const sp_storage *save) {
    if (call->universe) {
        return sp_fail(&call->error, SP_INVALID, "'%s' names its save itself: leave out --save",
                       call->verb->name);
    }
    SP_TRY(read_save_stage(call, save, &call->stage));
    call->universe = call->stage.universe;
    return SP_OK;
}

static void run_call_jobs(void *user, size_t count, void (*job)(void *data, size_t index),
                          void *data) {
    const sp_call *call = user;
    const sp_host *host = &call->session->host;
    if (call->workers.threads > 1) {
        host->run_jobs(host->user, call->workers.threads, count, job, data);
        return;
    }
    for (size_t index = 0; index < count; index++) {
        job(data, index);
    }
}

bool spi_call_names_world(const sp_call *call) {
    return call->seed[0] || call->manifest[0] || call->catalog || sp_call_option(call, "save");
}

sp_status spi_call_read_common_options(sp_call *call) {
    const sp_session *session = call->session;
    const char *seed = sp_call_option(call, "seed");
    const char *catalog = sp_call_option(call, "catalog");
    const char *time = sp_call_option(call, "time");
    int64_t threads = session->threads;
    SP_TRY(sp_call_integer(call, "threads", 1, STAGE_MAX_THREADS, &threads));
    call->workers =
        (sp_workers){run_call_jobs, call, session->host.run_jobs ? (uint32_t)threads : 1};
    call->time = session->scene ? sp_scene_time(session->scene) : session->time;
    SP_TRY(time ? spi_call_blame(call, sp_time_parse(time, &call->time, &call->error), time)
                : SP_OK);
    SP_TRY(seed ? read_seed_option(call, seed) : SP_OK);
    SP_TRY(read_manifest_options(call));
    SP_TRY(catalog ? read_catalog_option(call, catalog) : SP_OK);
    if (sp_call_option(call, "save")) {
        SP_TRY(open_save_stage(call, SP_SAVE_READ, &call->stage));
        call->universe = call->stage.universe;
    }
    return SP_OK;
}

sp_status sp_call_universe(sp_call *call, const sp_universe **universe) {
    const spi_stage *standing = &call->session->stage;
    if (!call->universe) {
        const sp_universe *base = NULL;
        SP_TRY(sp_session_universe(call->session, &base, &call->error));
        if (spi_call_names_world(call)) {
            sp_universe **own = &call->stage.universe;
            SP_TRY(standing->save ? universe_exactly(call, base->world, base->catalog, "save", own)
                                  : universe_over(call, base->world, base->catalog, own));
            base = same_world(*own, base) ? base : *own;
        }
        call->universe = base;
    }
    *universe = call->universe;
    return SP_OK;
}

sp_status sp_call_universe_over(sp_call *call, const sp_world *base, const sp_catalog *catalog,
                                const sp_universe **universe) {
    for (size_t k = 0; k < SPI_CALL_UNIVERSES; k++) {
        if (!call->others[k]) {
            SP_TRY(universe_over(call, base, catalog, &call->others[k]));
            *universe = call->others[k];
            return SP_OK;
        }
    }
    return sp_fail(&call->error, SP_LIMIT, "a call has at most %d other worlds",
                   SPI_CALL_UNIVERSES);
}

const sp_storage *spi_call_edits(const sp_call *call) {
    const sp_session *session = call->session;
    if (call->elsewhere) {
        return NULL;
    }
    if (call->stage.recorded || session->stage.save) {
        return call->stage.recorded ? call->stage.save : session->stage.save;
    }
    const bool at_home =
        call->universe ? call->universe == session->stage.universe : !spi_call_names_world(call);
    return session->scene && at_home ? sp_scene_storage(session->scene) : NULL;
}

const sp_world *spi_call_other_world(const sp_call *call) {
    const sp_session *session = call->session;
    const sp_universe *used = call->elsewhere ? call->linked : call->universe;
    return session->opened && used && !same_world(used, session->stage.universe) ? used->world
                                                                                 : NULL;
}

sp_status spi_call_link_universe(sp_call *call, const sp_world *world,
                                 const sp_universe **universe) {
    const spi_stage *stage = call->stage.recorded ? &call->stage : &call->session->stage;
    sp_universe_destroy(call->linked);
    call->linked = NULL;
    const sp_catalog *imported = stage->universe ? stage->universe->catalog : NULL;
    SP_TRY(universe_exactly(call, world, imported, "link", &call->linked));
    const bool same = stage->universe && same_world(call->linked, stage->universe);
    if (stage->universe && (stage->save || stage->recorded) && !same) {
        return sp_fail(&call->error, SP_INVALID, "the link contradicts the save, whose world is %s",
                       sp_world_text(stage->universe->world));
    }
    call->elsewhere = !same;
    *universe = same ? stage->universe : call->linked;
    return SP_OK;
}

// A read-only file still serves a session that only looks, or that goes on in a new save.
static sp_status open_session_save(sp_call *call, spi_stage *stage) {
    sp_session *session = call->session;
    const char *name = sp_call_option(call, "save");
    if (session->save_name && strcmp(session->save_name, name) == 0) {
        call->catalog = call->catalog == session->stage.catalog ? NULL : call->catalog;
        spi_session_clear(session); // Or it would be its own second writer.
    }
    const sp_status status = open_save_stage(call, SP_SAVE_WRITE, stage);
    if (status != SP_IO || stage->save) {
        return status;
    }
    sp_call_log(call, SP_LOG_WARNING, NULL, "%s; it is open only for reading", call->error.message);
    return open_save_stage(call, SP_SAVE_READ, stage);
}

// Fills `stage`, which the caller closes on failure.
static sp_status build_session_stage(sp_call *call, const sp_world *link, spi_stage *stage) {
    const sp_catalog *imported = call->session->stage.catalog;
    if (link && call->stage.save) {
        const sp_universe *agreed = NULL;
        SP_TRY(spi_call_link_universe(call, link, &agreed));
    }
    if (call->stage.save) {
        return open_session_save(call, stage);
    }
    call->time = sp_call_option(call, "time") ? call->time : 0;
    return link ? universe_exactly(call, link, imported, "link", &stage->universe)
                : universe_over(call, NULL, NULL, &stage->universe);
}

// Has the stage own the catalog that its universe uses, if `*owner` does now.
static void take_catalog(spi_stage *stage, sp_catalog **owner) {
    if (*owner && stage->universe->catalog == *owner) {
        sp_catalog_destroy(stage->catalog);
        stage->catalog = *owner;
        *owner = NULL;
    }
}

sp_status spi_call_open_world(sp_call *call, const sp_world *link) {
    sp_session *session = call->session;
    const char *name = sp_call_option(call, "save");
    char *kept_name = name ? spi_allocate(&session->allocator, strlen(name) + 1, 1) : NULL;
    if (name && !kept_name) {
        return spi_fail_memory(&call->error);
    }
    spi_stage stage = {0};
    const sp_status status = build_session_stage(call, link, &stage);
    if (status != SP_OK) {
        spi_stage_close(&session->host, &stage);
        spi_release(&session->allocator, kept_name);
        return status;
    }
    take_catalog(&stage, &call->loaded);
    take_catalog(&stage, &session->stage.catalog);
    spi_stage_close(&session->host, &call->stage);
    spi_session_clear(session);
    session->stage = stage;
    session->opened = true;
    session->save_name = name ? memcpy(kept_name, name, strlen(name) + 1) : NULL;
    session->time = call->time;
    session->threads = call->workers.threads;
    call->universe = stage.universe;
    return SP_OK;
}
