/// @file
/// What verbs that change a scene share, so that a console and a save file take the same words.
#ifndef SEEDPATH_SCENE_VERB_H
#define SEEDPATH_SCENE_VERB_H

#include "scene.h"
#include "verb.h"

/// The entries of an sp_option list that sp_call_spawn reads.
#define SP_POSE_OPTIONS                                                                            \
    {"altitude", "METRES", "Orbit in a circle this far above the anchor's mean radius", 0},        \
        {"lat", "DEGREES", "Stand on the anchor's ground at this latitude", 0},                    \
        {"lon", "DEGREES", "Stand on the anchor's ground at this longitude", 0},                   \
        {"position", "X,Y,Z", "Metres from the anchor's centre", 0},                               \
        {"velocity", "X,Y,Z", "Metres a second", 0},                                               \
        {"frame", "NAME", "The axes of those two: inertial (the default) or body-fixed", 0},       \
        {"motion", "NAME", "How it goes on from there: free (the default), orbit or stand", 0}, {  \
        "number", "N", "Take the #N that a server issued, not the next", 0                         \
    }

/// For a verb that opens a save itself: makes the save's universe the call's, for sp_call_universe
/// and sp_call_thing. Its edits do not apply.
/// @return SP_INVALID if the call's options contradict the save.
SP_API sp_status sp_call_enter_save(sp_call *call, const sp_storage *save);

/// Spawns a dynamic entity at an anchor as the call's SP_POSE_OPTIONS say.
/// @param id Gets its `#N`.
SP_API sp_status sp_call_spawn(sp_call *call, sp_scene *scene, const sp_thing *anchor,
                               char id[SP_ENTITY_ID_TEXT_SIZE]);

/// Sets a property for each argument from `first` on, or none if any is malformed. In `KEY=VALUE` a
/// value is a number if it is written as sp_number_format would write it, and otherwise text.
/// `KEY:text=`, `KEY:number=` and `KEY:hex=` say which, and `KEY:none=` deletes the property.
SP_API sp_status sp_call_set_properties(sp_call *call, sp_scene *scene, const char *entity,
                                        size_t first);

/// Loads an entity and writes its record: `id`, any pose, and `properties`.
SP_API sp_status sp_call_put_entity(sp_call *call, sp_scene *scene, const char *entity);

#endif
