#include "formats/provenance.h"

#include <jansson.h>

void spf_provenance_add(spf_provenance *provenance, const char *key, const char *value) {
    const size_t capacity = sizeof provenance->entries / sizeof provenance->entries[0];
    if (value && provenance->count < capacity) {
        provenance->entries[provenance->count].key = key;
        provenance->entries[provenance->count].value = value;
        provenance->count++;
    }
}

void spf_provenance_of(const sp_thing *thing, spf_provenance *provenance) {
    provenance->count = 0;
    provenance->link[0] = '\0';
    provenance->seed[0] = '\0';
    spf_provenance_add(provenance, "share_code", thing->share_code);
    if (!thing->path) {
        return;
    }
    const sp_world *world = sp_universe_world(thing->universe);
    sp_seed seed;
    spf_provenance_add(provenance, "address", thing->path);
    if (sp_path_seed(sp_world_root(world), thing->path, &seed, NULL) == SP_OK) {
        sp_seed_format(seed, provenance->seed);
        spf_provenance_add(provenance, "seed", provenance->seed);
    }
    spf_provenance_add(provenance, "seed_text", sp_world_seed_text(world));
    spf_provenance_add(provenance, "manifest", sp_world_manifest(world));
    spf_provenance_add(provenance, "catalog", sp_world_catalog(world));
    if (sp_link_format(world, thing->path, provenance->link, NULL) == SP_OK) {
        spf_provenance_add(provenance, "link", provenance->link);
    }
}

json_t *spf_provenance_json(const spf_provenance *provenance) {
    json_t *object = json_object();
    for (size_t k = 0; object && k < provenance->count; k++) {
        json_t *value = json_string(provenance->entries[k].value);
        if (json_object_set_new(object, provenance->entries[k].key, value) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}
