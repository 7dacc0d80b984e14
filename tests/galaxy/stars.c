#include "stars.h"
#include "universe/catalog/catalog.h"

sp_universe *universe_with(const char *manifest, const sp_catalog *catalog) {
    const sp_universe_options options = {.seed = "stars", .manifest = manifest, .catalog = catalog};
    sp_universe *universe = NULL;
    assert_ok(sp_universe_create(&options, &universe, NULL));
    return universe;
}

double cell_width_ly(int level) { return ldexp(20, level == P_LEVEL ? 0 : level); }

cell cell_at(int level, sp_vec3 position_ly) {
    const double width = cell_width_ly(level);
    return (cell){level, (long)floor(position_ly.x / width), (long)floor(position_ly.y / width),
                  (long)floor(position_ly.z / width)};
}

static char *spell(char *at, unsigned long number) {
    if (number >= 36) {
        at = spell(at, number / 36);
    }
    *at = (char)(number % 36 < 10 ? '0' + number % 36 : 'a' + number % 36 - 10);
    return at + 1;
}

sp_address star_address(cell in, unsigned population, unsigned long index) {
    sp_address address = {.kind = SP_KIND_SYSTEM, .galaxy = "milky-way", .system = "P"};
    char *at = address.system + 1;
    if (in.level != P_LEVEL) {
        at = address.system + sprintf(address.system, "Q%d_", in.level);
    }
    const long coordinates[] = {in.x, in.y, in.z};
    for (size_t axis = 0; axis < 3; axis++) {
        at = spell(at, (unsigned long)(2 * labs(coordinates[axis]) - (coordinates[axis] < 0)));
        *at++ = '_';
    }
    spell(at, in.level == P_LEVEL ? index : 8 * index + population);
    return address;
}

bool star_at(const sp_universe *universe, cell in, unsigned population, unsigned long index,
             sp_system *system) {
    const sp_address address = star_address(in, population, index);
    *system = (sp_system){0};
    const sp_status status = sp_system_at(universe, &address, system, NULL);
    assert_true(status == SP_OK || status == SP_ABSENT);
    return status == SP_OK;
}

sp_survey survey_at(double x_ly, double y_ly, double z_ly) {
    return (sp_survey){.from = address_of("g:milky-way"), .at_ly = {x_ly, y_ly, z_ly}};
}

bool keep_hit(void *list, const sp_hit *hit) {
    hits *kept = list;
    if (kept->count == kept->capacity) {
        kept->capacity = 2 * kept->capacity + 64;
        sp_hit *items = realloc(kept->items, kept->capacity * sizeof *items);
        if (!items) {
            abort();
        }
        kept->items = items;
    }
    kept->items[kept->count++] = *hit;
    return true;
}

void keep_catalog(const sp_universe *universe, hits *list) {
    const sp_catalog *catalog = sp_universe_catalog(universe);
    sp_hit hit = {.address = address_of("g:milky-way/s:SOL")};
    for (uint32_t i = 0; i < spi_catalog_star_count(catalog); i++) {
        snprintf(hit.address.system, SP_ID_SIZE, "%s", spi_catalog_star_at(catalog, i).id);
        keep_hit(list, &hit);
    }
}

hits near_hits(const sp_universe *universe, sp_survey survey, double radius_ly) {
    hits found = {0};
    assert_ok(sp_survey_near(universe, &survey, radius_ly, keep_hit, &found, NULL));
    return found;
}

hits sky_hits(const sp_universe *universe, sp_survey survey, double magnitude) {
    hits found = {0};
    assert_ok(sp_survey_sky(universe, &survey, magnitude, keep_hit, &found, NULL));
    return found;
}

double distance_between(sp_vec3 a, sp_vec3 b) {
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

sp_digest digest_at(const sp_universe *universe, const sp_address *address) {
    sp_digest digest = {{0}};
    assert_ok(sp_universe_digest(universe, address, &digest, NULL));
    return digest;
}
