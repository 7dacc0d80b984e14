/// @file
/// Entity ids: `@` and a path for a generated thing, `#N` for a dynamic one such as a ship.
#ifndef SEEDPATH_ENTITY_ID_H
#define SEEDPATH_ENTITY_ID_H

#include "path.h"

/// Bytes that hold any entity id's text.
#define SP_ENTITY_ID_TEXT_SIZE (SP_PATH_SIZE + 1)

/// Exactly one field is set.
typedef struct sp_entity_id {
    uint64_t number;         ///< Of a dynamic entity, from 1; otherwise 0.
    char path[SP_PATH_SIZE]; ///< Of a generated thing; otherwise empty.
} sp_entity_id;

/// Reads an entity id in its one spelling; sp_entity_id_format is the exact inverse.
SP_API sp_status sp_entity_id_parse(const char *text, sp_entity_id *id, sp_error *error);

SP_API sp_status sp_entity_id_format(const sp_entity_id *id, char text[SP_ENTITY_ID_TEXT_SIZE]);

#endif
