#include "core/prelude.h"

#include "core/text.h"
#include "seedpath/sink.h"

void sp_put(sp_sink *sink, const char *name, const sp_value *value) {
    if (sink && sink->status == SP_OK) {
        sink->status = sink->put(sink->user, name, value);
    }
}

void sp_put_bool(sp_sink *sink, const char *name, bool value) {
    sp_put(sink, name, &(sp_value){.type = SP_VALUE_BOOL, .as.boolean = value});
}

void sp_put_int(sp_sink *sink, const char *name, int64_t value) {
    sp_put(sink, name, &(sp_value){.type = SP_VALUE_INT, .as.integer = value});
}

void sp_put_wide(sp_sink *sink, const char *name, uint64_t value) {
    char digits[21] = {0};
    spi_decimal_digits(value, digits);
    sp_put_text(sink, name, digits);
}

void sp_put_number(sp_sink *sink, const char *name, double value) {
    sp_put(sink, name, &(sp_value){.type = SP_VALUE_NUMBER, .as.number = value});
}

void sp_put_text(sp_sink *sink, const char *name, const char *text) {
    sp_put(sink, name, &(sp_value){.type = text ? SP_VALUE_TEXT : SP_VALUE_NULL, .as.text = text});
}

void sp_put_vec3(sp_sink *sink, const char *name, sp_vec3 value) {
    const sp_value vector = {SP_VALUE_VECTOR, 3, {.vector = {value.x, value.y, value.z}}};
    sp_put(sink, name, &vector);
}

void sp_put_quat(sp_sink *sink, const char *name, sp_quat value) {
    const sp_value vector = {SP_VALUE_VECTOR, 4, {.vector = {value.x, value.y, value.z, value.w}}};
    sp_put(sink, name, &vector);
}

void sp_put_digest(sp_sink *sink, const char *name, sp_digest value) {
    char text[SP_DIGEST_TEXT_SIZE];
    sp_digest_format(value, text);
    sp_put_text(sink, name, text);
}

void sp_put_seed(sp_sink *sink, const char *name, sp_seed value) {
    char text[SP_SEED_TEXT_SIZE];
    sp_seed_format(value, text);
    sp_put_text(sink, name, text);
}

void sp_put_record(sp_sink *sink, const char *name, const char *type) {
    sp_put(sink, name, &(sp_value){.type = SP_VALUE_RECORD, .as.text = type});
}

void sp_put_list(sp_sink *sink, const char *name) {
    sp_put(sink, name, &(sp_value){.type = SP_VALUE_LIST});
}

sp_status sp_put_end(sp_sink *sink) {
    sp_put(sink, NULL, &(sp_value){.type = SP_VALUE_END});
    return sink ? sink->status : SP_OK;
}

// Saves hold digests made this way, so the byte sequence is frozen.
static sp_status hash_named_value(void *user, const char *name, const sp_value *value) {
    sp_hasher *hasher = user;
    sp_hash_text(hasher, name ? name : "");
    sp_hash_u64(hasher, (uint64_t)value->type);
    switch (value->type) {
    case SP_VALUE_BOOL:
        sp_hash_u64(hasher, value->as.boolean ? 1 : 0);
        break;
    case SP_VALUE_INT:
        sp_hash_u64(hasher, (uint64_t)value->as.integer);
        break;
    case SP_VALUE_NUMBER:
        sp_hash_f64(hasher, value->as.number);
        break;
    case SP_VALUE_TEXT:
    case SP_VALUE_RECORD:
        sp_hash_text(hasher, value->as.text ? value->as.text : "");
        break;
    case SP_VALUE_VECTOR:
        sp_hash_u64(hasher, value->count);
        for (uint32_t k = 0; k < value->count && k < SPI_COUNT(value->as.vector); k++) {
            sp_hash_f64(hasher, value->as.vector[k]);
        }
        break;
    default:
        break;
    }
    return SP_OK;
}

sp_sink sp_hashing_sink(sp_hasher *hasher) {
    const sp_sink sink = {hash_named_value, hasher, SP_OK};
    return sink;
}
