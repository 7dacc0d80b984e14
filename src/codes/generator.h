// What the files of this room share about generators and registries.
#ifndef SEEDPATH_CODES_GENERATOR_H
#define SEEDPATH_CODES_GENERATOR_H

#include "seedpath/registry.h"

// Open, so that a registry can be a constant or lie on the stack.
struct sp_registry {
    const sp_generator *const *generators;
    size_t count;
    const sp_generator **owned; // `generators` again, if sp_registry_add allocated them.
    size_t capacity;
    sp_allocator allocator;
};

// Whether bytes can be an id or a version: UTF-8 without spaces or control characters, so that
// one from a stranger's code is safe to show.
bool spi_is_generator_word(const char *word, size_t length, size_t capacity);

// The part of sp_generator_validate that memory safety depends on, cheap enough for every call.
sp_status spi_generator_usable(const sp_generator *generator, sp_error *error);

// A parameter's default as it was declared, on the grid or not.
double spi_generator_default(const sp_generator *generator, size_t index);

// Fills a generator's parameter struct from its defaults and a design's values.
void spi_design_unpack(const sp_design *design, void *params);

// The build that a design and options ask for.
sp_status spi_design_build_context(const sp_design *design, const sp_model_options *options,
                                   sp_build *build, sp_error *error);

#endif
