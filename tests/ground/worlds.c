#include "ground/worlds.h"

const sp_universe *test_universe(void) {
    static sp_universe *universe;
    if (!universe) {
        assert_ok(sp_universe_create(&(sp_universe_options){.seed = "ground"}, &universe, NULL));
    }
    return universe;
}

const sp_surface *surface_of(test_world world) {
    static const char *const addresses[WORLD_COUNT] = {
        "g:milky-way/s:SOL/b:2", "g:milky-way/s:SOL/b:2.0", "g:milky-way/s:SOL/b:3",
        "g:milky-way/s:SOL/b:3.0"};
    static sp_surface *surfaces[WORLD_COUNT];
    if (!surfaces[world]) {
        const sp_address address = address_of(addresses[world]);
        assert_ok(sp_surface_open(test_universe(), &address, &surfaces[world], NULL));
    }
    return surfaces[world];
}

double radius_of(const sp_surface *surface) { return sp_surface_body(surface)->radius_m; }

sp_stream stream_for(const char *label) { return sp_stream_from(sp_seed_root(label)); }

sp_body_dir any_direction(sp_stream *stream) { return toward(sp_draw_unit_vector(stream)); }

sp_region any_region(sp_stream *stream, int level) {
    sp_region region = {0};
    assert_ok(sp_region_at(any_direction(stream), level, &region));
    return region;
}

sp_vec3 along(sp_body_dir direction, double length) {
    return spi_scale(spi_vec3(direction.x, direction.y, direction.z), length);
}

sp_body_dir toward(sp_vec3 point) {
    const sp_vec3 unit = spi_normalize(point);
    return (sp_body_dir){unit.x, unit.y, unit.z};
}

sp_vec3 point_above(const sp_surface *surface, sp_body_dir direction, double altitude_m) {
    double radius_m = 0;
    assert_ok(sp_surface_radius(surface, direction, &radius_m));
    return along(direction, radius_m + altitude_m);
}

double altitude_of(const sp_surface *surface, sp_vec3 point) {
    return spi_length(point) - spi_length(point_above(surface, toward(point), 0));
}

bool same_point(sp_vec3 a, sp_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

bool same_ground(const sp_ground *a, const sp_ground *b) {
    return a->height_m == b->height_m && a->normal[0] == b->normal[0] &&
           a->normal[1] == b->normal[1] && a->normal[2] == b->normal[2] &&
           a->material == b->material && memcmp(a->color, b->color, sizeof a->color) == 0;
}

void *room_for(size_t count, size_t item_size) {
    void *room = calloc(count, item_size);
    if (!room) {
        abort();
    }
    return room;
}
