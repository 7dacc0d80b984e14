// The regions whose objects matter to an eye.
#include "core/prelude.h"

#include "core/error.h"
#include "core/linear.h"
#include "universe/ground/eye.h"
#include "universe/scatter/scatter.h"

typedef struct nearby_search {
    spi_eye eye;
    // By level: how near a region must be for its own objects to matter, and for those of any
    // region inside it. Trees outreach the boulders of the levels just above theirs.
    double own_m[SP_REGION_MAX_LEVEL + 1], inner_m[SP_REGION_MAX_LEVEL + 1];
    sp_region *regions;
    size_t capacity, count;
} nearby_search;

static void nearby_descend(nearby_search *search, sp_region region) {
    bool hidden = false;
    const double distance_m = spi_eye_distance_m(&search->eye, region, &hidden);
    if (hidden || search->count > SP_OBJECT_MAX_REGIONS) {
        return;
    }
    if (distance_m < search->own_m[region.level]) {
        if (search->count < search->capacity) {
            search->regions[search->count] = region;
        }
        search->count++;
    }
    sp_region children[4];
    if (distance_m < search->inner_m[region.level] &&
        sp_region_children(region, children) == SP_OK) {
        for (size_t k = 0; k < 4; k++) {
            nearby_descend(search, children[k]);
        }
    }
}

sp_status sp_object_regions(const sp_surface *surface, sp_vec3 eye_m, double angle_rad,
                            sp_region *regions, size_t capacity, size_t *count, sp_error *error) {
    if (!surface || !count || (!regions && capacity > 0)) {
        return spi_fail_null(error);
    }
    if (!(angle_rad >= DBL_MIN)) {
        return sp_fail(error, SP_INVALID, "the angle must be above 0");
    }
    nearby_search search = {.regions = regions, .capacity = capacity};
    SP_TRY(spi_eye_place(surface, eye_m, false, &search.eye, error));
    const spi_scatter scatter = spi_scatter_of(surface);
    double farthest_m = 0;
    for (int level = scatter.finest_level; level >= 0; level--) {
        const uint32_t tier = (uint32_t)(scatter.finest_level - level);
        if (tier < scatter.recipe->tiers) {
            search.own_m[level] = scatter.recipe->largest_m(&scatter, tier) / angle_rad;
        }
        search.inner_m[level] = farthest_m;
        farthest_m = spi_max(farthest_m, search.own_m[level]);
    }
    for (uint32_t face = 0; face < SP_FACE_COUNT; face++) {
        nearby_descend(&search, (sp_region){face, 0, 0, 0});
    }
    if (search.count > SP_OBJECT_MAX_REGIONS) {
        return sp_fail(error, SP_LIMIT, "that angle reaches past the limit of %d regions",
                       SP_OBJECT_MAX_REGIONS);
    }
    *count = search.count;
    if (search.count > capacity) {
        return sp_fail(error, SP_TOO_SMALL, "there are %u regions", (unsigned)search.count);
    }
    return SP_OK;
}
