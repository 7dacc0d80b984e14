#include "terrain/worlds.h"

#include "sphere/cube.h"

#define SOLID(kilometres, gravity, kelvin, bright)                                                 \
    .radius_m = 1e3 * (kilometres), .gravity_m_s2 = (gravity), .temperature_k = (kelvin),          \
    .albedo = (bright)
#define AIR(gas, pascals) .atmosphere = SP_ATMOSPHERE_##gas, .pressure_pa = (pascals)
#define SEA(liquid, fraction) .sea = SP_SEA_##liquid, .sea_fraction = (fraction)

static const sp_body *const bodies[WORLD_COUNT] = {
    [WORLD_LIVING] = &(const sp_body){SOLID(6371, 9.8, 288, 0.37), AIR(NITROGEN_OXYGEN, 1e5),
                                      SEA(WATER, 0.71), .activity = 0.35},
    [WORLD_RUSTY] =
        &(const sp_body){SOLID(3390, 3.7, 210, 0.15), AIR(CARBON_DIOXIDE, 636), .activity = 0.15},
    [WORLD_CRATERED] = &(const sp_body){SOLID(1737, 1.62, 250, 0.12)},
    [WORLD_BAKED] =
        &(const sp_body){SOLID(6052, 8.9, 737, 0.77), AIR(CARBON_DIOXIDE, 9.2e6), .activity = 0.6},
    [WORLD_SULPHUROUS] = &(const sp_body){SOLID(1822, 1.8, 110, 0.63), .activity = 1},
    [WORLD_CRACKED] =
        &(const sp_body){SOLID(1561, 1.3, 102, 0.67), .ice_fraction = 1, .activity = 0.7},
    [WORLD_SMOGGY] = &(const sp_body){SOLID(2575, 1.35, 94, 0.2), AIR(NITROGEN, 1.5e5),
                                      SEA(METHANE, 0.03), .ice_fraction = 0.8, .activity = 0.3},
    [WORLD_TARRY] = &(const sp_body){SOLID(1188, 0.62, 44, 0.55), AIR(NITROGEN, 1),
                                     .ice_fraction = 0.9, .activity = 0.35},
    [WORLD_LUMPY] = &(const sp_body){SOLID(8.4, 0.006, 220, 0.25), .kind = SP_BODY_ASTEROID},
    [WORLD_MOLTEN] = &(const sp_body){SOLID(8000, 14, 1400, 0.1), SEA(LAVA, 0.4), .activity = 0.9},
    [WORLD_BARREN] = &(const sp_body){SOLID(5200, 7.5, 300, 0.3), AIR(NITROGEN, 6e4),
                                      SEA(WATER, 0.3), .activity = 0.3},
    [WORLD_FROZEN] = &(const sp_body){SOLID(7000, 11, 225, 0.55), AIR(NITROGEN, 1e5),
                                      .ice_fraction = 0.7, .activity = 0.4}};

sp_body world_body(world_kind kind, int variant) {
    sp_body body = *bodies[kind];
    body.tilt_deg = 23;
    body.seed = sp_seed_derive_number(sp_seed_root("worlds"), "", 100 * variant + (int)kind);
    return body;
}

const sp_universe *shared_universe(void) {
    static sp_universe *universe;
    if (!universe) {
        assert_ok(sp_universe_create(&(sp_universe_options){.seed = SHARED_SEED}, &universe, NULL));
    }
    return universe;
}

const sp_surface *surface_of(const sp_body *body) {
    static sp_surface surface;
    spi_surface_start(&surface, shared_universe(), body);
    return &surface;
}

const sp_surface *world_surface(world_kind kind) {
    const sp_body body = world_body(kind, 0);
    return surface_of(&body);
}

void scatter_directions(const char *label, sp_body_dir *directions, size_t count) {
    sp_stream stream = sp_stream_from(sp_seed_root(label));
    for (size_t k = 0; k < count; k++) {
        directions[k] = spi_vec3_dir(sp_draw_unit_vector(&stream));
    }
}
