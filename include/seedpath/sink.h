/// @file
/// Sinks: where named values go. Code that describes a thing writes to a sink and knows nothing of
/// the JSON, table, Lua value or digest that comes out at the other end.
#ifndef SEEDPATH_SINK_H
#define SEEDPATH_SINK_H

#include "digest.h"
#include "seed.h"

typedef enum sp_value_type {
    SP_VALUE_NULL = 0,
    SP_VALUE_BOOL = 1,
    SP_VALUE_INT = 2, ///< Exact as a double too. Wider integers travel as text.
    SP_VALUE_NUMBER = 3,
    SP_VALUE_TEXT = 4,
    SP_VALUE_VECTOR = 5, ///< `count` numbers.
    SP_VALUE_RECORD = 6, ///< Opens a record; `text` is the name of its type.
    SP_VALUE_LIST = 7,   ///< Opens a list, whose items have no names.
    SP_VALUE_END = 8     ///< Closes the innermost record or list.
} sp_value_type;

typedef struct sp_value {
    sp_value_type type;
    uint32_t count;
    union {
        bool boolean;
        int64_t integer;
        double number;
        const char *text; ///< Borrowed: copy it to keep it.
        double vector[4];
    } as;
} sp_value;

typedef struct sp_sink {
    /// Takes one value. `name` is NULL for an outermost record, a list item and an end.
    sp_status (*put)(void *user, const char *name, const sp_value *value);
    void *user;
    /// The first failure of `put`, after which it is not called again. So a writer need only look
    /// at the result of sp_put_end.
    sp_status status;
} sp_sink;

/// These all do nothing with a NULL sink.
SP_API void sp_put(sp_sink *sink, const char *name, const sp_value *value);
SP_API void sp_put_bool(sp_sink *sink, const char *name, bool value);
/// For magnitudes up to 2^53. Use sp_put_wide for a value that can be larger.
SP_API void sp_put_int(sp_sink *sink, const char *name, int64_t value);
/// Writes decimal text, so that JSON, Lua and JavaScript lose no bit.
SP_API void sp_put_wide(sp_sink *sink, const char *name, uint64_t value);
SP_API void sp_put_number(sp_sink *sink, const char *name, double value);
/// NULL text is written as null.
SP_API void sp_put_text(sp_sink *sink, const char *name, const char *text);
SP_API void sp_put_vec3(sp_sink *sink, const char *name, sp_vec3 value);
SP_API void sp_put_quat(sp_sink *sink, const char *name, sp_quat value);
SP_API void sp_put_digest(sp_sink *sink, const char *name, sp_digest value);
SP_API void sp_put_seed(sp_sink *sink, const char *name, sp_seed value);
SP_API void sp_put_record(sp_sink *sink, const char *name, const char *type);
SP_API void sp_put_list(sp_sink *sink, const char *name);
/// Closes a record or list, and returns the sink's status.
SP_API sp_status sp_put_end(sp_sink *sink);

/// A sink that adds every name and value to `hasher`, which must outlive it.
SP_API sp_sink sp_hashing_sink(sp_hasher *hasher);

#endif
