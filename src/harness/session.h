// The state of a session, and of one call in it.
#ifndef SEEDPATH_HARNESS_SESSION_H
#define SEEDPATH_HARNESS_SESSION_H

#include "seedpath/catalog.h"
#include "seedpath/scene.h"
#include "seedpath/session.h"

// A universe and what was opened to make it. Owns all that is not NULL.
typedef struct spi_stage {
    sp_universe *universe;
    sp_catalog *catalog; // An imported one: from a file, or from inside the save.
    const sp_storage *save;
    bool recorded; // Whether the universe is that of a save, if only of one that a verb opened.
} spi_stage;

struct sp_session {
    sp_host host;
    sp_allocator allocator;
    spi_stage stage;
    char *save_name;
    sp_scene *scene;    // Made when first needed.
    sp_storage *memory; // The scene's, while there is no save.
    sp_time time;       // Until there is a scene.
    uint32_t threads;
    bool opened; // Whether it outlasts one verb, in a world that was chosen for it.
    bool unsaved;
    sp_handle selection;
    char selected[SP_ENTITY_ID_TEXT_SIZE]; // Kept to say what is gone. Empty for no selection.
    char viewed[SP_PATH_SIZE]; // What `orbit` or `land` last went to. Empty before that.
    sp_pose viewpoint;
    sp_log_entry failure;
    char failure_message[sizeof((sp_error *)0)->message];
    char failure_text[SP_PASTED_MAX + 1];
};

typedef struct spi_given_option {
    const sp_option *option;
    const char *value;
} spi_given_option;

enum { SPI_CALL_UNIVERSES = 4 };

struct sp_call {
    sp_session *session;
    const sp_verb *verb;
    const char **arguments;
    size_t argument_count;
    spi_given_option *options;
    size_t option_count;

    // What the common options say of the world.
    char seed[SP_SEED_TEXT_MAX + 1]; // Empty if not given.
    char manifest[SP_WORLD_TEXT_SIZE];
    const sp_catalog *catalog; // NULL if not given.
    sp_catalog *loaded;        // `catalog`, if it came from a file.
    sp_time time;
    sp_workers workers;

    spi_stage stage;             // If the options name another world than the session's.
    const sp_universe *universe; // The stage's or the session's, once asked for.
    sp_universe *linked;         // Of the last pasted link.
    bool elsewhere;              // Whether the last thing is in that one, where no edits apply.
    sp_universe *others[SPI_CALL_UNIVERSES];

    sp_sink *sink;
    sp_error error;
    sp_error unread;         // The first failure of sp_call_is_removed.
    const char *blamed;      // The text that `error.offset` points into, or NULL.
    char path[SP_PATH_SIZE]; // Of the last thing; empty if it had none.
    char pasted[SP_PASTED_MAX + 1];
};

// words.c

// Finds the verb, and sorts the other words into its arguments and options. Allocates both lists.
sp_status spi_call_read_words(sp_call *call, const char *const *words, size_t count);

// stage.c

// Reads the common options, and opens any catalog and save that they name.
sp_status spi_call_read_common_options(sp_call *call);

// Whether the options name a world or a save.
bool spi_call_names_world(const sp_call *call);

// The universe of a pasted link's world, which neither the options nor a save may contradict.
sp_status spi_call_link_universe(sp_call *call, const sp_world *world,
                                 const sp_universe **universe);

// Makes the world that the options name, or that of a link, the session's.
sp_status spi_call_open_world(sp_call *call, const sp_world *link);

// The storage whose edits apply to the world of the call's last thing, or NULL.
const sp_storage *spi_call_edits(const sp_call *call);

// That world, if the session has opened one and this is another. Otherwise NULL.
const sp_world *spi_call_other_world(const sp_call *call);

void spi_stage_close(const sp_host *host, spi_stage *stage);

// thing.c

// As sp_call_thing, but also for a thing that the save has removed.
sp_status spi_call_read_thing(sp_call *call, const char *pasted, uint32_t accept, sp_thing *thing);

// A pasted path, which must be in the world of the scene. It may be a removed thing's.
sp_status spi_call_scene_thing(sp_call *call, const char *pasted, sp_thing *thing);

// Whether the text is meant as `#N`. If so it is left in `call->pasted`, unwrapped.
bool spi_call_pasted_number(sp_call *call, const char *pasted);

// Allocates the world of a pasted link, and puts its path in `call->path`.
sp_status spi_call_read_link(sp_call *call, const char *pasted, sp_world **world);

// call.c

// The call's failure as a log entry, which borrows from the call.
sp_log_entry spi_call_failure(const sp_call *call, sp_status status);

// Notes that a failure's offset points into `text`, and passes the status on.
sp_status spi_call_blame(sp_call *call, sp_status status, const char *text);

// session.c

// The session's scene. Refused if the call's options name another world.
sp_status spi_call_scene(sp_call *call, sp_scene **scene);

// Allocates a scene of a universe on a storage.
sp_status spi_scene_over(const sp_universe *universe, const sp_storage *storage, sp_scene **scene,
                         sp_error *error);

// Forgets the scene, selection and viewpoint, and closes the stage.
void spi_session_clear(sp_session *session);

// edits.c

// Runs the verb so that records of removed things are left out, and others gain `properties`, and
// `link` if they are of another world than the session's.
sp_status spi_call_run_verb(sp_call *call);

// Whether the call's edits, if it has any, remove the thing at a path.
sp_status spi_call_check_removed(const sp_call *call, const char *path, bool *removed,
                                 sp_error *error);

#endif
