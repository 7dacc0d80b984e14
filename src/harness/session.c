#include "core/prelude.h"

#include "core/error.h"
#include "core/memory.h"
#include "core/text.h"
#include "harness/session.h"
#include "harness/verbs/verbs.h"
#include "universe/universe.h"

sp_status sp_session_create(const sp_host *host, sp_session **session, sp_error *error) {
    sp_host given;
    SP_TRY(session ? SPI_READ_SIZED(&given, host, error) : spi_fail_null(error));
    sp_session *made = spi_allocate(given.allocator, 1, sizeof *made);
    if (!made) {
        return spi_fail_memory(error);
    }
    made->allocator = spi_allocator_copy(given.allocator);
    made->host = given;
    made->host.allocator = &made->allocator;
    made->threads = given.threads > 0 ? given.threads : 1;
    made->failure.message = made->failure_message;
    *session = made;
    return SP_OK;
}

void spi_session_clear(sp_session *session) {
    sp_scene_destroy(session->scene);
    sp_memory_storage_destroy(session->memory);
    spi_stage_close(&session->host, &session->stage);
    spi_release(&session->allocator, session->save_name);
    session->scene = NULL;
    session->memory = NULL;
    session->save_name = NULL;
    session->opened = false;
    session->unsaved = false;
    session->selected[0] = '\0';
    session->viewed[0] = '\0';
}

void sp_session_destroy(sp_session *session) {
    if (session) {
        spi_session_clear(session);
        spi_release(&session->allocator, session);
    }
}

const sp_verb *sp_session_verb(const sp_session *session, size_t index) {
    static const sp_verb *const own[] = {
        spi_inspect_verbs, spi_survey_verbs, spi_find_verbs,  spi_world_verbs,   spi_selftest_verbs,
        spi_model_verbs,   spi_view_verbs,   spi_scene_verbs, spi_persist_verbs, NULL};
    const sp_verb *const *tables[] = {own, session->host.verbs};
    for (size_t table = 0; table < SPI_COUNT(tables); table++) {
        for (const sp_verb *const *group = tables[table]; group && *group; group++) {
            for (const sp_verb *verb = *group; verb->name; verb++) {
                if (index-- == 0) {
                    return verb;
                }
            }
        }
    }
    return NULL;
}

bool sp_session_unsaved(const sp_session *session) { return session->unsaved; }

sp_status sp_session_universe(sp_session *session, const sp_universe **universe, sp_error *error) {
    if (!session || !universe) {
        return spi_fail_null(error);
    }
    if (!session->stage.universe) {
        const sp_universe_options options = {.allocator = &session->allocator};
        SP_TRY(sp_universe_create(&options, &session->stage.universe, error));
    }
    *universe = session->stage.universe;
    return SP_OK;
}

sp_status spi_scene_over(const sp_universe *universe, const sp_storage *storage, sp_scene **scene,
                         sp_error *error) {
    const sp_scene_options options = {
        .resolver = &universe->resolver, .storage = storage, .allocator = &universe->allocator};
    return sp_scene_create(&options, scene, error);
}

// With any imported catalog inside, so that a copy of it is a whole save.
static sp_status start_memory_save(sp_session *session, sp_error *error) {
    const spi_stage *stage = &session->stage;
    sp_save_header header = {.time = session->time};
    if (stage->catalog) {
        header.catalog = sp_catalog_bytes(stage->catalog, &header.catalog_length);
    }
    sp_storage *memory = NULL;
    SP_TRY(sp_memory_storage_create(&session->allocator, &memory, error));
    const sp_status status = sp_save_start(memory, stage->universe->world, &header, error);
    if (status == SP_OK) {
        session->memory = memory;
    } else {
        sp_memory_storage_destroy(memory);
    }
    return status;
}

static sp_status start_session_scene(sp_session *session, sp_error *error) {
    if (!session->stage.save && !session->memory) {
        SP_TRY(start_memory_save(session, error));
    }
    const sp_storage *storage = session->stage.save ? session->stage.save : session->memory;
    SP_TRY(spi_scene_over(session->stage.universe, storage, &session->scene, error));
    // By way of 0, since the difference of two times may not fit in one.
    const sp_time start = sp_scene_time(session->scene);
    if (start != session->time) {
        SP_TRY(sp_scene_step(session->scene, -(start / 2), error));
        SP_TRY(sp_scene_step(session->scene, start / 2 - start, error));
        SP_TRY(sp_scene_step(session->scene, session->time, error));
    }
    return SP_OK;
}

sp_status spi_call_scene(sp_call *call, sp_scene **scene) {
    sp_session *session = call->session;
    const sp_universe *universe = NULL;
    SP_TRY(sp_call_universe(call, &universe));
    if (universe != session->stage.universe) {
        return sp_fail(&call->error, SP_INVALID,
                       "'%s' works in the session's own world: change that with 'open'",
                       call->verb->name);
    }
    if (call->verb->needs_session && sp_call_option(call, "time")) {
        return sp_fail(&call->error, SP_INVALID,
                       "'%s' works at the session's own time: move that with 'step'",
                       call->verb->name);
    }
    if (!session->scene) {
        SP_TRY(start_session_scene(session, &call->error));
    }
    *scene = session->scene;
    return SP_OK;
}

static sp_status run_call(sp_call *call, const char *const *words, size_t count) {
    SP_TRY(spi_call_read_words(call, words, count));
    SP_TRY(spi_call_read_common_options(call));
    SP_TRY(spi_call_run_verb(call));
    return call->sink->status;
}

// Keeps the failure where it outlives the call.
static void keep_failure(sp_session *session, const sp_log_entry *entry) {
    const char *text = entry->input ? entry->input : entry->address;
    spi_text_copy(session->failure_message, sizeof session->failure_message, entry->message);
    spi_text_copy(session->failure_text, sizeof session->failure_text, text ? text : "");
    session->failure = *entry;
    session->failure.message = session->failure_message;
    session->failure.input = entry->input ? session->failure_text : NULL;
    session->failure.address = entry->address ? session->failure_text : NULL;
}

static void release_call(sp_call *call) {
    const sp_allocator *allocator = &call->session->allocator;
    for (size_t k = 0; k < SPI_CALL_UNIVERSES; k++) {
        sp_universe_destroy(call->others[k]);
    }
    sp_universe_destroy(call->linked);
    spi_stage_close(&call->session->host, &call->stage);
    sp_catalog_destroy(call->loaded);
    spi_release(allocator, call->arguments);
    spi_release(allocator, call->options);
    spi_release(allocator, call);
}

sp_status sp_session_run(sp_session *session, const char *const *words, size_t count, sp_sink *sink,
                         sp_error *error) {
    if (!session || !words || !sink) {
        return spi_fail_null(error);
    }
    sp_call *call = spi_allocate(&session->allocator, 1, sizeof *call);
    if (!call) {
        keep_failure(session, &(sp_log_entry){SP_LOG_ERROR, SP_NO_MEMORY, "out of memory"});
        return spi_fail_memory(error);
    }
    call->session = session;
    call->sink = sink;
    const sp_status status = run_call(call, words, count);
    if (status != SP_OK) {
        if (call->error.status != status) {
            sp_fail(&call->error, status, "%s",
                    status == SP_STOPPED     ? "stopped before the end"
                    : sink->status == status ? "the results could not be delivered"
                                             : sp_status_name(status));
        }
        const sp_log_entry failure = spi_call_failure(call, status);
        keep_failure(session, &failure);
        if (error) {
            *error = call->error;
        }
    }
    release_call(call);
    return status;
}

const sp_log_entry *sp_session_failure(const sp_session *session) { return &session->failure; }

sp_status sp_call_open_session(sp_call *call, sp_session **session) {
    SP_TRY(spi_call_open_world(call, NULL));
    *session = call->session;
    return SP_OK;
}
