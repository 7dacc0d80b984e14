// The sparse volume against a plain array of the same voxels.
#include "support/testing.h"

#include "seedpath/contract.h"
#include "seedpath/stream.h"
#include "seedpath/voxel.h"

// Off the grid of bricks, and across the borders of chunks.
enum { LOW = -7, SIDE = 45, HIGH = LOW + SIDE, CELLS = SIDE * SIDE * SIDE };

static const sp_voxel_box room = {{LOW, LOW, LOW}, {HIGH, HIGH, HIGH}};
static const sp_build plain_build = {0};
static uint8_t dense[CELLS];

// For a voxel in the room.
static int cell_of(const int32_t at[3]) {
    return ((at[2] - LOW) * SIDE + at[1] - LOW) * SIDE + at[0] - LOW;
}

static void place_of(int cell, int32_t at[3]) {
    for (int axis = 0; axis < 3; axis++, cell /= SIDE) {
        at[axis] = LOW + cell % SIDE;
    }
}

// The cell beside another, for directions 0 to 5: -x, +x, -y and so on. -1 outside the room.
static int cell_beside(int cell, int direction) {
    int32_t at[3];
    place_of(cell, at);
    at[direction / 2] += direction % 2 ? 1 : -1;
    return at[direction / 2] >= LOW && at[direction / 2] < HIGH ? cell_of(at) : -1;
}

static void fill_dense(sp_voxel_box box, uint8_t role) {
    int32_t at[3];
    for (at[2] = box.min[2]; at[2] < box.max[2]; at[2]++) {
        for (at[1] = box.min[1]; at[1] < box.max[1]; at[1]++) {
            for (at[0] = box.min[0]; at[0] < box.max[0]; at[0]++) {
                dense[cell_of(at)] = role;
            }
        }
    }
}

// Fills and clears a few large boxes and many small ones, in a volume and in `dense` alike.
static sp_volume *random_volume(int64_t number) {
    static const uint8_t roles[] = {0, 1, 2, 128, 255};
    sp_stream stream = sp_stream_from(sp_seed_derive_number(sp_seed_root("volume"), "", number));
    sp_volume *volume = NULL;
    assert_ok(sp_volume_create(&plain_build, room, &volume, NULL));
    memset(dense, 0, sizeof dense);
    for (int k = 0; k < 1500; k++) {
        sp_voxel_box box;
        for (int axis = 0; axis < 3; axis++) {
            const int32_t side = (int32_t)sp_draw_int(&stream, 1, k % 150 ? 3 : 16);
            box.min[axis] = (int32_t)sp_draw_int(&stream, LOW, HIGH - side);
            box.max[axis] = box.min[axis] + side;
        }
        const uint8_t role = roles[sp_draw_int(&stream, 0, 4)];
        assert_ok(sp_volume_fill(volume, box, role, NULL));
        fill_dense(box, role);
    }
    return volume;
}

static void expect_dense(const sp_volume *volume) {
    static uint8_t read[CELLS];
    assert_ok(sp_volume_read(volume, room, read, sizeof read, NULL));
    assert_memory_equal(read, dense, sizeof dense);
    uint64_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int32_t at[3];
        place_of(cell, at);
        assert_int_equal(sp_volume_get(volume, at[0], at[1], at[2]), dense[cell]);
        count += dense[cell] != 0;
    }
    sp_volume_info info = {0};
    assert_ok(sp_volume_measure(volume, &info, NULL));
    assert_int_equal(info.voxel_count, count);
}

static sp_digest digest_of(const sp_volume *volume) {
    sp_hasher hasher = sp_hasher_start();
    sp_voxel_digest(volume, &hasher);
    return sp_hasher_digest(&hasher);
}

TEST(a_volume_holds_what_was_written) {
    sp_volume *volume = random_volume(0);
    expect_dense(volume);
    assert_int_equal(sp_volume_get(volume, INT32_MIN, 0, INT32_MAX), 0);
    assert_int_equal(sp_volume_set(volume, HIGH, 0, 0, 1, NULL), SP_INVALID);
    assert_int_equal(sp_volume_read(volume, room, dense, CELLS - 1, NULL), SP_TOO_SMALL);
    sp_volume_destroy(volume);
}

TEST(the_bounds_are_tight) {
    const sp_voxel_box box = {{-5, 1, 31}, {2, 7, 34}};
    sp_volume *volume = NULL;
    sp_volume_info info = {0};
    assert_ok(sp_volume_create(&plain_build, room, &volume, NULL));
    assert_ok(sp_volume_fill(volume, box, 1, NULL));
    assert_ok(sp_volume_set(volume, 30, 30, 0, 1, NULL));
    assert_ok(sp_volume_set(volume, 30, 30, 0, 0, NULL));
    assert_ok(sp_volume_measure(volume, &info, NULL));
    assert_memory_equal(&info.bounds, &box, sizeof box);
    sp_volume_destroy(volume);
}

TEST(the_digest_follows_the_voxels_and_not_how_they_are_stored) {
    const sp_voxel_box larger = {{-100, -40, -33}, {70, 200, 64}};
    sp_volume *volume = random_volume(1);
    sp_volume *copy = NULL;
    assert_ok(sp_volume_create(&plain_build, larger, &copy, NULL));
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        int32_t at[3];
        place_of(cell, at);
        assert_ok(sp_volume_set(copy, at[0], at[1], at[2], dense[cell], NULL));
    }
    assert_true(sp_digest_equal(digest_of(copy), digest_of(volume)));
    assert_ok(sp_volume_set(copy, 3, 3, 3, 77, NULL));
    assert_false(sp_digest_equal(digest_of(copy), digest_of(volume)));
    sp_volume_destroy(copy);
    sp_volume_destroy(volume);
}

// Returns how many voxels it removed.
static int drop_floating_from_dense(void) {
    static int queue[CELLS];
    static bool held[CELLS];
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        held[cell] = dense[cell] && LOW + cell / SIDE % SIDE <= 0;
        if (held[cell]) {
            queue[count++] = cell;
        }
    }
    for (int k = 0; k < 6 * count; k++) {
        const int next = cell_beside(queue[k / 6], k % 6);
        if (next >= 0 && dense[next] && !held[next]) {
            held[next] = true;
            queue[count++] = next;
        }
    }
    int removed = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        removed += dense[cell] && !held[cell];
        dense[cell] = held[cell] ? dense[cell] : 0;
    }
    return removed;
}

TEST(exactly_the_floating_voxels_are_dropped) {
    for (int round = 0; round < 6; round++) {
        sp_volume *volume = random_volume(round);
        assert_true(drop_floating_from_dense() > 100);
        assert_ok(sp_volume_drop_floating(volume, NULL));
        expect_dense(volume);
        sp_volume_destroy(volume);
    }
}

typedef struct face_tally {
    uint8_t covered[CELLS][6];
    int quads;
} face_tally;

static bool tally_quad(void *user, const sp_voxel_quad *quad) {
    face_tally *tally = user;
    int32_t low[3];
    int32_t size[3];
    int direction = 0;
    for (int axis = 0; axis < 3; axis++) {
        const int16_t(*corner)[3] = quad->corners;
        const int b = (axis + 1) % 3;
        const int c = (axis + 2) % 3;
        const int winding = (corner[1][b] - corner[0][b]) * (corner[3][c] - corner[0][c]) -
                            (corner[1][c] - corner[0][c]) * (corner[3][b] - corner[0][b]);
        assert_int_equal((winding > 0) - (winding < 0), quad->normal[axis]);
        low[axis] = (corner[0][axis] < corner[2][axis] ? corner[0][axis] : corner[2][axis]) -
                    (quad->normal[axis] > 0);
        size[axis] = quad->normal[axis] ? 1 : abs(corner[2][axis] - corner[0][axis]);
        assert_true(low[axis] >= LOW && low[axis] + size[axis] <= HIGH);
        direction += quad->normal[axis] ? 2 * axis + (quad->normal[axis] > 0) : 0;
    }
    for (int k = 0; k < size[0] * size[1] * size[2]; k++) {
        const int32_t at[3] = {low[0] + k % size[0], low[1] + k / size[0] % size[1],
                               low[2] + k / size[0] / size[1]};
        assert_int_equal(dense[cell_of(at)], quad->role);
        tally->covered[cell_of(at)][direction]++;
    }
    tally->quads++;
    return true;
}

TEST(the_mesh_covers_each_open_face_once_and_faces_outward) {
    static face_tally tally;
    sp_volume *volume = random_volume(2);
    assert_ok(sp_volume_mesh(volume, tally_quad, &tally, NULL));
    int faces = 0;
    for (int k = 0; k < 6 * CELLS; k++) {
        const int next = cell_beside(k / 6, k % 6);
        const bool open = dense[k / 6] && (next < 0 || !dense[next]);
        assert_int_equal(tally.covered[k / 6][k % 6], open);
        faces += open;
    }
    assert_true(tally.quads < faces / 2);

    const sp_voxel_box cube = {{0, 0, 0}, {32, 32, 32}};
    assert_ok(sp_volume_fill(volume, room, 0, NULL));
    assert_ok(sp_volume_fill(volume, cube, 9, NULL));
    fill_dense(cube, 9);
    tally.quads = 0;
    assert_ok(sp_volume_mesh(volume, tally_quad, &tally, NULL));
    assert_int_equal(tally.quads, 6);
    sp_volume_destroy(volume);
}

TEST(a_volume_past_its_limits_is_refused_by_name) {
    const sp_voxel_box too_far = {{0, 0, 0}, {SP_VOXEL_REACH + 1, 1, 1}};
    const sp_voxel_box wide = {{-SP_VOXEL_REACH, 0, -SP_VOXEL_REACH},
                               {SP_VOXEL_REACH, 96, SP_VOXEL_REACH}};
    sp_volume *volume = NULL;
    sp_error error;
    assert_int_equal(sp_volume_create(&plain_build, too_far, &volume, &error), SP_LIMIT);
    assert_contains(error.message, "4096");
    assert_ok(sp_volume_create(&plain_build, wide, &volume, NULL));
    sp_status status = SP_OK;
    for (int32_t k = 0; status == SP_OK; k++) {
        status = sp_volume_set(volume, k % 256 * 32 - SP_VOXEL_REACH, k / 65536 * 32,
                               k / 256 % 256 * 32 - SP_VOXEL_REACH, 1, &error);
    }
    assert_int_equal(status, SP_LIMIT);
    assert_contains(error.message, "256 MiB");
    sp_volume_destroy(volume);
}

// A post, and one more voxel as the preset says.
typedef struct post {
    int32_t height;
    int32_t extra_x, extra_y;
    uint8_t extra_role;
} post;

static sp_status make_post(const void *params, const sp_build *build, void **result,
                           sp_error *error) {
    const post *given = params;
    sp_volume *volume = NULL;
    assert_ok(sp_volume_create(build, room, &volume, error));
    assert_ok(sp_volume_fill(volume, (sp_voxel_box){{0, 0, 0}, {1, given->height, 1}}, 1, error));
    assert_ok(sp_volume_set(volume, given->extra_x, given->extra_y, 0, given->extra_role, error));
    *result = volume;
    return SP_OK;
}

static sp_status check_post(post preset, sp_error *error) {
    static const sp_param params[] = {SP_INT_PARAM(post, height, "Height", 5, 20, "")};
    static const sp_role roles[] = {{"wood", 0x806040}};
    const sp_generator generator = {.id = "test/post",
                                    .version = "1",
                                    SP_GENERATOR_PARAMS(params, preset),
                                    SP_VOXEL_GENERATOR(roles),
                                    .generate = make_post};
    return sp_contract_check(&generator, NULL, NULL, error);
}

TEST(a_floating_voxel_or_an_undeclared_role_fails_the_contract) {
    sp_error error;
    assert_ok(check_post((post){10, 1, 4, 1}, &error));
    // It touches the shortest post only along an edge.
    assert_int_equal(check_post((post){10, 1, 5, 1}, &error), SP_REFUSED);
    assert_contains(error.message, "height=5: voxel 1, 5, 0 floats");
    assert_int_equal(check_post((post){10, 1, 4, 2}, &error), SP_REFUSED);
    assert_contains(error.message, "role 2");
}

RUN_TESTS(cmocka_unit_test(a_volume_holds_what_was_written), cmocka_unit_test(the_bounds_are_tight),
          cmocka_unit_test(the_digest_follows_the_voxels_and_not_how_they_are_stored),
          cmocka_unit_test(exactly_the_floating_voxels_are_dropped),
          cmocka_unit_test(the_mesh_covers_each_open_face_once_and_faces_outward),
          cmocka_unit_test(a_volume_past_its_limits_is_refused_by_name),
          cmocka_unit_test(a_floating_voxel_or_an_undeclared_role_fails_the_contract))
