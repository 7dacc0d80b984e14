#include "ground/worlds.h"

#include "seedpath/models.h"
#include "seedpath/object.h"

typedef struct object_list {
    size_t count;
    sp_object objects[64];
} object_list;

static bool keep(void *user, const sp_object *object) {
    object_list *list = user;
    list->objects[list->count++] = *object;
    return list->count < COUNT(list->objects) || object->address.object == 63;
}

static const object_list *objects_in(const sp_surface *surface, sp_region region) {
    static object_list list;
    list.count = 0;
    assert_ok(sp_surface_objects(surface, region, keep, &list, NULL));
    return &list;
}

static sp_object_layout layout_of(const sp_surface *surface) {
    sp_object_layout layout = {0};
    assert_ok(sp_surface_object_layout(surface, &layout, NULL));
    return layout;
}

static sp_digest digest_of(const sp_object *object) {
    sp_hasher hasher = sp_hasher_start();
    sp_sink sink = sp_hashing_sink(&hasher);
    sp_put_fields(&sink, sp_object_record(), object);
    sp_hash_bytes(&hasher, &object->seed, sizeof object->seed);
    return sp_hasher_digest(&hasher);
}

// Calls `check` with one random region of each level that has slots, on each body.
static void on_every_level(const char *label, void (*check)(const sp_surface *, sp_region)) {
    sp_stream stream = stream_for(label);
    for (test_world world = EARTH; world < WORLD_COUNT; world++) {
        const sp_object_layout layout = layout_of(surface_of(world));
        for (uint32_t level = layout.coarsest_level; level <= layout.finest_level; level++) {
            check(surface_of(world), any_region(&stream, (int)level));
        }
    }
}

static void check_alone(const sp_surface *surface, sp_region region) {
    const object_list *list = objects_in(surface, region);
    sp_address address = sp_surface_body(surface)->address;
    address.kind = SP_KIND_OBJECT;
    address.region = region;
    size_t left = list->count;
    for (address.object = 64; address.object-- > 0;) {
        sp_object object = {0};
        const sp_status status = sp_object_at(test_universe(), &address, &object, NULL);
        if (left > 0 && list->objects[left - 1].address.object == address.object) {
            assert_ok(status);
            assert_true(sp_digest_equal(digest_of(&object), digest_of(&list->objects[--left])));
        } else {
            assert_int_equal(status, SP_ABSENT);
        }
    }
    assert_int_equal(left, 0);
}

TEST(an_object_alone_equals_the_one_in_its_regions_list) { on_every_level("alone", check_alone); }

static void check_standing(const sp_surface *surface, sp_region region) {
    const object_list *list = objects_in(surface, region);
    for (const sp_object *object = list->objects; object < list->objects + list->count; object++) {
        const sp_body_dir up = toward(object->position_m);
        sp_region home;
        assert_ok(sp_region_at(up, (int)region.level, &home));
        assert_true(sp_region_equal(home, region));
        assert_near(altitude_of(surface, object->position_m), 0, GROUND_GRAIN_M);
        const sp_body_dir stated = sp_body_dir_at(object->latitude_deg, object->longitude_deg);
        assert_near(spi_dot(along(stated, 1), along(up, 1)), 1, 1e-14);
        const sp_vec3 top = spi_rotate(object->orientation, spi_vec3(0, 1, 0));
        assert_near(spi_length(top), 1, 1e-12);
        assert_near(spi_dot(top, along(up, 1)), 1, object->kind == SP_OBJECT_TREE ? 1e-12 : 0.8);

        char code[SP_OBJECT_CODE_SIZE];
        sp_design design;
        size_t size = 0;
        assert_ok(sp_surface_object_model(surface, object->model, code, NULL));
        assert_string_equal(code, object->share_code);
        assert_ok(sp_code_decode(sp_builtin_models(), code, &design, NULL, NULL));
        assert_ok(sp_generator_param(design.generator, "size", &size, NULL));
        assert_near(design.values[size] / 10 * object->scale, object->size_m, 1e-9);
    }
}

TEST(objects_stand_inside_their_region_on_the_true_ground) {
    on_every_level("standing", check_standing);
}

TEST(an_objects_seed_follows_its_labels) {
    static const char *const labels[] = {"g:milky-way", "s:SOL", "b:2", "b:0", "r:3.6.12.44"};
    sp_seed seed = sp_seed_root("ground");
    for (size_t k = 0; k < COUNT(labels); k++) {
        seed = sp_seed_derive(seed, labels[k]);
    }
    const object_list *list = objects_in(surface_of(MOON), (sp_region){3, 6, 12, 44});
    assert_true(list->count > 0);
    for (size_t k = 0; k < list->count; k++) {
        char label[16];
        snprintf(label, sizeof label, "o:%u", list->objects[k].address.object);
        assert_true(sp_seed_equal(list->objects[k].seed, sp_seed_derive(seed, label)));
    }
}

TEST(slots_run_from_about_16_m_to_500_km) {
    for (test_world world = EARTH; world < WORLD_COUNT; world++) {
        const sp_surface *surface = surface_of(world);
        const sp_object_layout layout = layout_of(surface);
        const double face_m = radius_of(surface) * M_PI / 2;
        assert_near(log2(ldexp(face_m, -(int)layout.finest_level) / 16), 0, 0.5);
        if (world != PHOBOS) {
            assert_near(log2(ldexp(face_m, -(int)layout.coarsest_level) / 500e3), 0, 0.6);
        }
        assert_int_equal(objects_in(surface, (sp_region){0, layout.finest_level + 1})->count, 0);
        char code[SP_OBJECT_CODE_SIZE];
        for (uint32_t model = 0; model < layout.models; model++) {
            assert_ok(sp_surface_object_model(surface, model, code, NULL));
        }
        assert_int_equal(sp_surface_object_model(surface, layout.models, code, NULL), SP_ABSENT);
    }
}

// Counts the objects of each kind in a hectare of the Earth, over places of one material.
static void census(sp_material material, double each_hectare[4]) {
    enum { PLACES = 20 };
    const sp_surface *earth = surface_of(EARTH);
    sp_stream stream = stream_for("census");
    for (int found = 0, tries = 0; found < PLACES; tries++) {
        const sp_body_dir place = any_direction(&stream);
        sp_ground ground;
        assert_true(tries < 20000);
        assert_ok(sp_surface_ground(earth, place, &ground));
        found += ground.material == material;
        for (int level = 15; ground.material == material && level <= 19; level++) {
            sp_region region;
            assert_ok(sp_region_at(place, level, &region));
            const double width_m = sp_region_width_m(radius_of(earth), level);
            const object_list *list = objects_in(earth, region);
            for (size_t k = 0; k < list->count; k++) {
                each_hectare[list->objects[k].kind] += 1e4 / (width_m * width_m) / PLACES;
            }
        }
    }
}

TEST(forests_are_wooded_deserts_stony_and_the_sea_bed_bare_of_plants) {
    double forest[4] = {0};
    double desert[4] = {0};
    double seabed[4] = {0};
    census(SP_MATERIAL_FOREST, forest);
    census(SP_MATERIAL_REGOLITH, desert);
    census(SP_MATERIAL_SEABED, seabed);
    assert_true(forest[SP_OBJECT_TREE] > 100);
    assert_true(desert[SP_OBJECT_TREE] < 10 && desert[SP_OBJECT_ROCK] > 2 * forest[SP_OBJECT_ROCK]);
    assert_true(seabed[SP_OBJECT_TREE] + seabed[SP_OBJECT_BUSH] == 0);
}

TEST(the_regions_near_an_eye_hold_every_object_that_looks_large) {
    static sp_region near[4096];
    const double angle_rad = 0.05;
    const sp_surface *moon = surface_of(MOON);
    const sp_body_dir up = toward(spi_vec3(1, 0.2, 1));
    const sp_vec3 eye_m = point_above(moon, up, 1.7);
    size_t count = 0;
    size_t needed = 0;
    assert_ok(sp_object_regions(moon, eye_m, angle_rad, near, COUNT(near), &count, NULL));
    assert_int_equal(sp_object_regions(moon, eye_m, angle_rad, NULL, 0, &needed, NULL),
                     SP_TOO_SMALL);
    assert_int_equal(needed, count);
    assert_int_equal(sp_object_regions(moon, eye_m, 1e-9, NULL, 0, &needed, NULL), SP_LIMIT);
    assert_int_equal(sp_object_regions(moon, eye_m, 0, NULL, 0, &needed, NULL), SP_INVALID);
    sp_stream stream = stream_for("near");
    int large = 0;
    for (int k = 0; k < 300; k++) {
        const int level = (int)layout_of(moon).finest_level - k % 6;
        const sp_vec3 offset_m =
            spi_scale(sp_draw_unit_vector(&stream), sp_region_width_m(radius_of(moon), level));
        sp_region region;
        assert_ok(sp_region_at(toward(spi_add(eye_m, offset_m)), level, &region));
        bool listed = false;
        for (size_t n = 0; n < count; n++) {
            listed = listed || sp_region_equal(near[n], region);
        }
        const object_list *list = objects_in(moon, region);
        for (const sp_object *object = list->objects; object < list->objects + list->count;
             object++) {
            if (object->size_m > 1.2 * angle_rad * spi_length(spi_sub(object->position_m, eye_m))) {
                assert_true(listed);
                large++;
            }
        }
    }
    assert_true(large > 0);
}

static bool stop(void *user, const sp_object *object) {
    (void)object;
    ++*(int *)user;
    return false;
}

TEST(an_address_of_nothing_says_why) {
    static const char *const cases[][2] = {
        {"g:milky-way/s:SOL/b:2/r:0.2.0.0/o:0", "at levels 4 to 19"},
        {"g:milky-way/s:SOL/b:2/r:0.20.0.0/o:0", "at levels 4 to 19"},
        {"g:milky-way/s:SOL/b:2/r:3.6.12.44/o:64", "64 slots"},
        {"g:milky-way/s:SOL/b:2/r:3.6.12.44/o:4294967295", "64 slots"},
        {"g:milky-way/s:SOL/b:4/r:3.6.12.44/o:7", "giant"}};
    for (size_t k = 0; k < COUNT(cases); k++) {
        const sp_address address = address_of(cases[k][0]);
        sp_object object = {0};
        sp_error error;
        assert_int_equal(sp_object_at(test_universe(), &address, &object, &error), SP_ABSENT);
        assert_contains(error.message, cases[k][1]);
    }
    int calls = 0;
    assert_int_equal(
        sp_surface_objects(surface_of(MOON), (sp_region){3, 6, 12, 44}, stop, &calls, NULL),
        SP_STOPPED);
    assert_int_equal(calls, 1);
}

RUN_TESTS(cmocka_unit_test(an_object_alone_equals_the_one_in_its_regions_list),
          cmocka_unit_test(objects_stand_inside_their_region_on_the_true_ground),
          cmocka_unit_test(an_objects_seed_follows_its_labels),
          cmocka_unit_test(slots_run_from_about_16_m_to_500_km),
          cmocka_unit_test(forests_are_wooded_deserts_stony_and_the_sea_bed_bare_of_plants),
          cmocka_unit_test(the_regions_near_an_eye_hold_every_object_that_looks_large),
          cmocka_unit_test(an_address_of_nothing_says_why))
