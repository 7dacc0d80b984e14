// Trees at their default parameters: the mean of the two kinds.
#include "bench.h"

static const char *const kinds[] = {"tree.broadleaf", "tree.conifer"};
static uint32_t scale, seeds;

static uint64_t run_trees(void) {
    uint64_t sum = 0;
    for (uint32_t k = 0; k < seeds * BENCH_COUNT(kinds); k++) {
        const sp_generator *generator = NULL;
        sp_design design;
        sp_model *model = NULL;
        const sp_model_options options = {.scale = scale};
        bench_must(sp_builtin_model(kinds[k / seeds], &generator, &bench_error));
        bench_must(sp_design_start(generator, k % seeds, &design, &bench_error));
        bench_must(sp_model_build(&design, &options, &model, &bench_error));
        sum += sp_volume_get(sp_model_volume(model), 0, 0, 0);
        sp_model_destroy(model);
    }
    return sum;
}

static bench_job prepare_trees_at(uint32_t voxels_a_metre, uint32_t of_each_kind) {
    scale = bench.quick ? 10 : voxels_a_metre;
    seeds = bench.quick ? 1 : of_each_kind;
    const size_t trees = seeds * BENCH_COUNT(kinds);
    return (bench_job){run_trees, (double)trees};
}

static bench_job prepare_trees(void) { return prepare_trees_at(10, 4); }
static bench_job prepare_fine_trees(void) { return prepare_trees_at(100, 1); }

const bench_row bench_model_rows[] = {
    {"tree", "tree", prepare_trees, .shows_memory = true},
    {"tree-100", "tree", prepare_fine_trees, .shows_memory = true},
    {0},
};
