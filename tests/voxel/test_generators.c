// The built-in generators. tests/cli/model.bats runs their contract against the lock.
#include "support/testing.h"

#include "seedpath/models.h"
#include "seedpath/stream.h"

static const char *const names[] = {"rock", "outcrop", "tree.broadleaf", "tree.conifer", "bush"};

static sp_design design_of(const char *name, uint32_t seed) {
    const sp_generator *generator = NULL;
    sp_design design;
    assert_ok(sp_builtin_model(name, &generator, NULL));
    assert_ok(sp_design_start(generator, seed, &design, NULL));
    return design;
}

// The value that a build would get, or 0 if there is no such parameter.
static double value_of(const sp_design *design, const char *path) {
    size_t index = 0;
    return sp_generator_param(design->generator, path, &index, NULL) == SP_OK
               ? sp_param_clamp(&design->generator->params[index], design->values[index])
               : 0;
}

static sp_model *build(const sp_design *design, uint32_t scale, sp_volume_info *info) {
    const sp_model_options options = {.scale = scale};
    sp_model *model = NULL;
    assert_ok(sp_model_build(design, &options, &model, NULL));
    if (info) {
        *info = (sp_volume_info){0};
        assert_ok(sp_volume_measure(sp_model_volume(model), info, NULL));
    }
    return model;
}

static sp_digest digest_of(const sp_design *design) {
    sp_model *model = build(design, 0, NULL);
    const sp_digest digest = sp_model_digest(model);
    sp_model_destroy(model);
    return digest;
}

TEST(each_has_10_to_20_knobs_and_every_knob_changes_the_model) {
    for (size_t g = 0; g < COUNT(names); g++) {
        sp_design base = design_of(names[g], 3);
        assert_in_range(base.generator->param_count, 10, 20);
        assert_ok(sp_design_set(&base, "size", 38, NULL));
        const sp_digest plain = digest_of(&base);
        for (size_t k = 0; k < base.generator->param_count; k++) {
            const sp_param *param = &base.generator->params[k];
            sp_design varied = base;
            varied.values[k] = sp_param_clamp(param, INFINITY);
            assert_false(sp_digest_equal(digest_of(&varied), plain));
        }
        base.seed++;
        assert_false(sp_digest_equal(digest_of(&base), plain));
    }
}

// Dropping what floats could hide a crown that came loose from its trunk, but not from this.
TEST(any_design_stands_on_the_ground_about_as_tall_as_it_says) {
    sp_stream stream = sp_stream_from(sp_seed_root("designs"));
    for (uint32_t round = 0; round < 100; round++) {
        sp_design design = design_of(names[round % COUNT(names)], round);
        for (size_t k = 0; k < design.generator->param_count; k++) {
            const sp_param *param = &design.generator->params[k];
            const double top = k == 0 ? fmin(param->max, 70) : sp_param_clamp(param, INFINITY);
            design.values[k] = sp_draw_between(&stream, param->min, top);
        }
        sp_volume_info info;
        sp_model *model = build(&design, 0, &info);
        const double share = value_of(&design, "shape.height");
        const double height = value_of(&design, "size") * (share > 0 ? share : 1);
        assert_int_equal(info.bounds.min[1], 0);
        assert_near(info.bounds.max[1], height, 0.3 * height + 2);
        assert_ok(sp_voxel_check(design.generator, sp_model_volume(model), NULL));
        sp_model_destroy(model);
    }
}

static int32_t coarse_of(int32_t fine, int32_t ratio) {
    return (int32_t)floor((double)fine / ratio);
}

static bool solid_near(const sp_volume *volume, int32_t x, int32_t y, int32_t z) {
    for (int32_t k = 0; k < 27; k++) {
        if (sp_volume_get(volume, x + k % 3 - 1, y + k / 3 % 3 - 1, z + k / 9 - 1)) {
            return true;
        }
    }
    return false;
}

typedef struct likeness {
    const sp_volume *coarse;
    int32_t ratio;
    int corners, near_coarse, on_coarse_grid;
} likeness;

static bool compare_corner(void *user, const sp_voxel_quad *quad) {
    likeness *like = user;
    const int16_t *at = quad->corners[0];
    const int32_t ratio = like->ratio;
    like->corners++;
    like->near_coarse += solid_near(like->coarse, coarse_of(at[0], ratio), coarse_of(at[1], ratio),
                                    coarse_of(at[2], ratio));
    like->on_coarse_grid += at[0] % ratio == 0 && at[1] % ratio == 0 && at[2] % ratio == 0;
    return true;
}

TEST(a_finer_scale_is_the_same_design_and_not_bigger_blocks) {
    static const uint32_t scales[] = {20, 50, 100};
    for (size_t g = 0; g < COUNT(names); g++) {
        sp_design design = design_of(names[g], 11);
        assert_ok(sp_design_set(&design, "size", 12, NULL));
        sp_volume_info coarse;
        sp_model *plain = build(&design, 10, &coarse);
        for (size_t s = 0; s < COUNT(scales); s++) {
            sp_volume_info fine;
            sp_model *model = build(&design, scales[s], &fine);
            likeness like = {.coarse = sp_model_volume(plain), .ratio = (int32_t)scales[s] / 10};
            for (int axis = 0; axis < 3; axis++) {
                assert_near((double)fine.bounds.min[axis] / like.ratio, coarse.bounds.min[axis], 2);
                assert_near((double)fine.bounds.max[axis] / like.ratio, coarse.bounds.max[axis], 2);
            }
            assert_ok(sp_volume_mesh(sp_model_volume(model), compare_corner, &like, NULL));
            assert_true(like.near_coarse > 0.97 * like.corners);
            assert_true(like.on_coarse_grid < 0.25 * like.corners);
            sp_model_destroy(model);
        }
        sp_model_destroy(plain);
    }
}

TEST(an_unknown_scale_or_an_oversized_model_is_refused_with_the_limit) {
    sp_design design = design_of("tree.broadleaf", 1);
    sp_model *model = NULL;
    sp_error error;
    assert_int_equal(sp_model_build(&design, &(sp_model_options){.scale = 30}, &model, &error),
                     SP_INVALID);
    assert_contains(error.message, "10, 20, 50, 100");
    assert_ok(sp_design_set(&design, "size", 200, NULL));
    assert_int_equal(sp_model_build(&design, &(sp_model_options){.scale = 100}, &model, &error),
                     SP_LIMIT);
    assert_contains(error.message, "limit of 3 billion voxels");

    // Of an outline that is allowed, but so crowded that it would run out of memory while it grew.
    design = design_of("tree.conifer", 1);
    assert_ok(sp_design_set(&design, "size", 220, NULL));
    assert_ok(sp_design_set(&design, "crown.taper", 0, NULL));
    assert_ok(sp_design_set(&design, "branches.whorls", 20, NULL));
    assert_int_equal(sp_model_build(&design, &(sp_model_options){.scale = 100}, &model, &error),
                     SP_LIMIT);
    assert_contains(error.message, "limit of 3 billion voxels");
    assert_null(model);
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    for (size_t g = 0; g < COUNT(names); g += 4) {
        sp_design design = design_of(names[g], 1);
        assert_ok(sp_design_set(&design, "snow", 0.5, NULL));
        sp_status status = SP_NO_MEMORY;
        for (long fail_at = 1; status != SP_OK; fail_at++) {
            counting_allocator counter;
            counting_allocator_start(&counter, fail_at);
            sp_model *model = NULL;
            status = sp_model_build(&design, &(sp_model_options){.allocator = &counter.allocator},
                                    &model, NULL);
            assert_int_equal(status, counter.calls >= fail_at ? SP_NO_MEMORY : SP_OK);
            sp_model_destroy(model);
            assert_int_equal(counter.live, 0);
        }
    }
}

RUN_TESTS(cmocka_unit_test(each_has_10_to_20_knobs_and_every_knob_changes_the_model),
          cmocka_unit_test(any_design_stands_on_the_ground_about_as_tall_as_it_says),
          cmocka_unit_test(a_finer_scale_is_the_same_design_and_not_bigger_blocks),
          cmocka_unit_test(an_unknown_scale_or_an_oversized_model_is_refused_with_the_limit),
          cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing))
