/// @file
/// Objects: the rocks and plants that stand in the slots of a region.
#ifndef SEEDPATH_OBJECT_H
#define SEEDPATH_OBJECT_H

#include "surface.h"

typedef struct sp_object {
    uint32_t size;
    sp_address address;
    sp_seed seed;
    char name[SP_NAME_SIZE]; ///< A label, never identity.
    char share_code[256];
} sp_object;

/// Opens the body's surface for the one call, which allocates.
SP_API sp_status sp_object_at(const sp_universe *universe, const sp_address *address,
                              sp_object *object, sp_error *error);

/// Gets each object in turn, and returns false to stop.
typedef bool (*sp_object_visitor)(void *user, const sp_object *object);

/// Visits the objects of a region in slot order.
SP_API sp_status sp_surface_objects(const sp_surface *surface, sp_region region,
                                    sp_object_visitor visit, void *user, sp_error *error);

/// The field table of sp_object.
SP_API const sp_record_type *sp_object_record(void);

#endif
