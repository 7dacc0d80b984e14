#include "core/prelude.h"

#include "seedpath/object.h"

static const char *const object_kind_names[] = {"rock", "outcrop", "tree", "bush", NULL};

#define OBJECT_FIELD(member, type, since, help)                                                    \
    { #member, type, offsetof(sp_object, member), since, help }

static const sp_field object_fields[] = {
    OBJECT_FIELD(name, SP_FIELD_TEXT, 0, "What people would call it"),
    {"object_kind", SP_FIELD_ENUM, offsetof(sp_object, kind), 1, "What it is", object_kind_names},
    OBJECT_FIELD(size_m, SP_FIELD_F64, 1, "The length of a stone, or the height of a plant"),
    OBJECT_FIELD(latitude_deg, SP_FIELD_F64, 0, "North of the equator"),
    OBJECT_FIELD(longitude_deg, SP_FIELD_F64, 0, "East of the prime meridian"),
    OBJECT_FIELD(height_m, SP_FIELD_F64, 1, "Of the ground there, above the body's mean radius"),
    OBJECT_FIELD(position_m, SP_FIELD_VEC3, 1, "Of its foot, in body-fixed axes"),
    OBJECT_FIELD(orientation, SP_FIELD_QUAT, 1, "From the model's axes to body-fixed ones"),
    OBJECT_FIELD(scale, SP_FIELD_F64, 1, "Its size over that of its model"),
    OBJECT_FIELD(model, SP_FIELD_U32, 0, "Its place in the body's palette"),
    OBJECT_FIELD(share_code, SP_FIELD_TEXT, 1, "Builds its model"),
};

const sp_record_type *sp_object_record(void) {
    static const sp_record_type type = {"object", object_fields, SPI_COUNT(object_fields)};
    return &type;
}
