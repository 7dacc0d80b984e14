// A later terrain replaces one stage, and version 1 stays as it was.
#include "terrain/worlds.h"

#include "seedpath/drift.h"
#include "seedpath/scene.h"
#include "universe/terrain/stages.h"

static void plan_deeper_craters(spi_planner *planner) {
    sp_surface *surface = planner->surface;
    const size_t first = surface->layer_count;
    spi_plan_craters(planner);
    for (size_t k = first; k < surface->layer_count; k++) {
        surface->layers[k].amplitude *= 1.5F;
    }
    // A new draw and a new layer, neither of which may shift another stage's.
    spi_add_layer(planner, SPI_LAYER_CRATERS, planner->rung.frequency,
                  0 * spi_plan_draw(planner, 0, 1));
}

static sp_universe *universe_with(const char *manifest) {
    static spi_terrain_recipe second;
    static const spi_recipe *const versions[] = {&spi_terrain_1.recipe, &second.recipe, NULL};
    second = spi_terrain_1;
    second.recipe.version = 2;
    second.detail[SPI_STAGE_CRATERS].plan = plan_deeper_craters;
    spi_cookbook cookbook = spi_released_recipes();
    cookbook.versions[SPI_TERRAIN] = versions;
    sp_universe *universe = NULL;
    assert_ok(spi_universe_create_from(
        &cookbook, &(sp_universe_options){.seed = SHARED_SEED, .manifest = manifest}, &universe,
        NULL));
    return universe;
}

static bool same_thing(const sp_universe *a, const sp_universe *b, const char *text) {
    const sp_address address = address_of(text);
    sp_digest digests[2];
    assert_ok(sp_universe_digest(a, &address, &digests[0], NULL));
    assert_ok(sp_universe_digest(b, &address, &digests[1], NULL));
    return sp_digest_equal(digests[0], digests[1]);
}

#define MOON "g:milky-way/s:SOL/b:2.0"
#define MOON_REGION MOON "/r:1.3.2.5"
#define IO "g:milky-way/s:SOL/b:4.0"

TEST(a_new_version_leaves_the_old_one_and_the_default_alone) {
    const char *const manifests[] = {"terrain@1", NULL};
    for (size_t k = 0; k < COUNT(manifests); k++) {
        sp_universe *universe = universe_with(manifests[k]);
        assert_true(same_thing(shared_universe(), universe, MOON));
        assert_true(same_thing(shared_universe(), universe, MOON_REGION));
        sp_universe_destroy(universe);
    }
}

TEST(a_replaced_stage_moves_only_the_ground_that_it_shapes) {
    sp_universe *universe = universe_with("terrain@2");
    assert_false(same_thing(shared_universe(), universe, MOON));
    assert_false(same_thing(shared_universe(), universe, MOON_REGION));
    assert_true(same_thing(shared_universe(), universe, IO));
    assert_true(same_thing(shared_universe(), universe, "g:milky-way/s:SOL"));
    sp_universe_destroy(universe);
}

enum { REPORT_SIZE = 512 };

static bool report_input(void *report, const char *name, const char *from, const char *to) {
    const size_t used = strlen(report);
    snprintf((char *)report + used, REPORT_SIZE - used, "%s %s>%s\n", name, from, to);
    return true;
}

static bool report_row(void *report, const sp_drift_row *row) {
    const size_t used = strlen(report);
    snprintf((char *)report + used, REPORT_SIZE - used, "%s %s %s\n", row->path,
             sp_drift_status_name(row->status), row->field_count == 1 ? row->fields[0] : "-");
    return true;
}

TEST(drift_names_the_new_version_and_the_ground_that_it_moves) {
    sp_universe *second = universe_with("terrain@2");
    const sp_resolver *first = sp_universe_resolver(shared_universe());
    sp_scene *scene = NULL;
    char report[REPORT_SIZE] = "";
    assert_ok(sp_scene_create(&(sp_scene_options){.resolver = first}, &scene, NULL));
    assert_ok(sp_scene_set_text(scene, "@" MOON_REGION, "base", "Tranquillity", NULL));
    assert_ok(sp_scene_set_text(scene, "@" IO, "base", "Loki", NULL));
    const sp_drift_options options = {.from = first,
                                      .to = sp_universe_resolver(second),
                                      .input = report_input,
                                      .row = report_row,
                                      .user = report};
    assert_ok(sp_drift(sp_scene_storage(scene), &options, NULL, NULL));
    assert_string_equal(report, "terrain 1>2\n" MOON_REGION " changed ground\n" IO " same -\n");
    sp_scene_destroy(scene);
    sp_universe_destroy(second);
}

RUN_TESTS(cmocka_unit_test(a_new_version_leaves_the_old_one_and_the_default_alone),
          cmocka_unit_test(a_replaced_stage_moves_only_the_ground_that_it_shapes),
          cmocka_unit_test(drift_names_the_new_version_and_the_ground_that_it_moves))
