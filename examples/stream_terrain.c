// Streams the ground around an eye that comes down from orbit and then flies low over Mars.
//
// Each frame asks which regions to draw, makes the meshes that it does not have yet, and lets the
// others go. Where this counts triangles, an engine would upload and draw them.
#include "seedpath/lod.h"
#include "seedpath/object.h"
#include "seedpath/ray.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 33, MAX_REGIONS = 400, FRAMES = 12 };

typedef struct tile {
    bool loaded, wanted;
    sp_region region;
    sp_mesh mesh;
    sp_vertex vertices[SP_MESH_VERTEX_COUNT(SAMPLES)];
} tile;

typedef struct frame_counts {
    size_t drawn, made, triangles, objects;
} frame_counts;

static tile tiles[MAX_REGIONS];
static sp_error error;

static void check(sp_status status) {
    if (status != SP_OK) {
        fprintf(stderr, "%s: %s\n", sp_status_name(status), error.message);
        exit(EXIT_FAILURE);
    }
}

static tile *find_tile(sp_region region) {
    for (tile *at = tiles; at < tiles + MAX_REGIONS; at++) {
        if (at->loaded && sp_region_equal(at->region, region)) {
            return at;
        }
    }
    return NULL;
}

// This is the slow step. A surface is immutable, so an engine would run it on its worker threads.
static void make_tile(const sp_surface *surface, sp_region region) {
    tile *spare = tiles;
    while (spare->wanted) {
        spare++;
    }
    const sp_mesh_options options = {.samples = SAMPLES, .sea = true};
    check(sp_surface_mesh(surface, region, &options, spare->vertices, SP_MESH_VERTEX_COUNT(SAMPLES),
                          &spare->mesh, &error));
    spare->loaded = spare->wanted = true;
    spare->region = region;
}

// Index buffers depend only on the stitch mask, so all tiles share a few.
static size_t triangles_of(uint32_t stitch) {
    static uint32_t indices[256][SP_MESH_INDEX_COUNT(SAMPLES)];
    static size_t counts[256];
    if (counts[stitch] == 0) {
        check(sp_mesh_indices(SAMPLES, stitch, indices[stitch], SP_MESH_INDEX_COUNT(SAMPLES),
                              &counts[stitch], &error));
    }
    return counts[stitch] / 3;
}

static void draw_ground(const sp_surface *surface, sp_vec3 eye_m, frame_counts *counts) {
    static sp_lod_region chosen[MAX_REGIONS];
    const sp_lod_view view = {.samples = SAMPLES, .eye_m = eye_m, .spacing_rad = 0.04, .sea = true};
    size_t count = 0;
    check(sp_lod_select(surface, &view, chosen, MAX_REGIONS, &count, NULL, &error));

    // Mark what stays before making anything, so that only unwanted tiles are replaced.
    for (size_t k = 0; k < MAX_REGIONS; k++) {
        tiles[k].wanted = false;
    }
    for (size_t k = 0; k < count; k++) {
        tile *kept = find_tile(chosen[k].region);
        if (kept) {
            kept->wanted = true;
        }
    }
    for (size_t k = 0; k < count; k++) {
        if (chosen[k].hidden) {
            continue;
        }
        if (!find_tile(chosen[k].region)) {
            make_tile(surface, chosen[k].region);
            counts->made++;
        }
        // Draw at the mesh's origin_m less eye_m: subtract in doubles, and only then go to floats.
        counts->drawn++;
        counts->triangles += triangles_of(chosen[k].stitch);
    }
}

// An engine would add an instance of the palette's model number object->model.
static bool draw_object(void *counts, const sp_object *object) {
    (void)object;
    ((frame_counts *)counts)->objects++;
    return true;
}

static void draw_objects(const sp_surface *surface, sp_vec3 eye_m, frame_counts *counts) {
    static sp_region near[1024];
    size_t count = 0;
    check(sp_object_regions(surface, eye_m, 0.02, near, 1024, &count, &error));
    for (size_t k = 0; k < count; k++) {
        check(sp_surface_objects(surface, near[k], draw_object, counts, &error));
    }
}

static void run_frame(const sp_surface *surface, int frame) {
    const double altitude_m = fmax(2, 1e6 / pow(8, frame));
    const sp_body_dir up = sp_body_dir_at(-14.6, 175.5 + 0.0003 * frame);
    double radius_m = 0;
    check(sp_surface_radius(surface, up, &radius_m));
    radius_m += altitude_m;
    const sp_vec3 eye_m = {up.x * radius_m, up.y * radius_m, up.z * radius_m};

    frame_counts counts = {0};
    draw_ground(surface, eye_m, &counts);
    draw_objects(surface, eye_m, &counts);

    // What lies under a crosshair that points down and a little to the north.
    const sp_ray sight = {eye_m, {-up.x, 0.5 - up.y, -up.z}, INFINITY};
    sp_ray_hit hit;
    check(sp_surface_cast(surface, sight, &hit));
    printf("%10.0f %6zu %5zu %10zu %8zu  %s, %.1f m away\n", altitude_m, counts.drawn, counts.made,
           counts.triangles, counts.objects, sp_material_name((sp_material)hit.ground.material),
           hit.distance_m);
}

int main(void) {
    sp_universe *universe = NULL;
    sp_surface *surface = NULL;
    sp_address mars;
    check(sp_universe_create(NULL, &universe, &error));
    check(sp_address_parse("g:milky-way/s:SOL/b:3", &mars, &error));
    check(sp_surface_open(universe, &mars, &surface, &error));

    printf("altitude_m  tiles   new  triangles  objects  in sight\n");
    for (int frame = 0; frame < FRAMES; frame++) {
        run_frame(surface, frame);
    }
    sp_surface_close(surface);
    sp_universe_destroy(universe);
    return EXIT_SUCCESS;
}
