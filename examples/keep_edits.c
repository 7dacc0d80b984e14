// Keeps a visit count on Mars and a station in orbit around it, from one run to the next.
//
//     keep_edits GAME.save
#include <seedpath/scene.h>
#include <seedpath/store.h>
#include <seedpath/universe.h>

#include <stdio.h>
#include <stdlib.h>

#define MARS "g:milky-way/s:SOL/b:3"

static sp_error error;

static void must(sp_status status) {
    if (status != SP_OK) {
        fprintf(stderr, "keep_edits: %s\n", error.message);
        exit(1);
    }
}

// A new game takes the newest generators. An old one reopens under those that it recorded.
static sp_store *open_game(const char *path, sp_universe **universe) {
    sp_store *file = NULL;
    sp_world *world = NULL;
    if (sp_store_open(path, SP_STORE_CREATE, &file, NULL) == SP_OK) {
        must(sp_universe_create(&(sp_universe_options){.newest = true}, universe, &error));
        return file;
    }
    must(sp_store_open(path, SP_STORE_WRITE, &file, &error));
    must(sp_save_world(sp_store_storage(file), NULL, &world, &error));
    must(sp_universe_open(world, NULL, NULL, universe, &error));
    sp_world_destroy(world);
    return file;
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: keep_edits GAME.save\n", stderr);
        return 2;
    }
    sp_universe *universe = NULL;
    sp_store *file = open_game(arguments[1], &universe);
    const sp_storage *save = sp_store_storage(file);
    const sp_scene_options options = {.resolver = sp_universe_resolver(universe), .storage = save};
    sp_scene *scene = NULL;
    must(sp_scene_create(&options, &scene, &error));

    sp_property visits = {0};
    if (sp_save_property(save, "@" MARS, "visits", &visits, NULL) == SP_ABSENT) {
        const sp_pose orbit = {
            .anchor = MARS, .motion = SP_MOTION_ORBIT, .position_m = {4e6, 0, 0}};
        must(sp_scene_spawn(scene, &orbit, NULL, NULL, &error));
    }
    must(sp_scene_set_number(scene, "@" MARS, "visits", visits.number + 1, &error));
    must(sp_scene_step(scene, 600000000, &error)); // Ten minutes.
    must(sp_storage_commit(save, &error));

    sp_handle station;
    sp_snapshot seen = {0};
    must(sp_scene_load(scene, "#1", &station, &error));
    must(sp_scene_inspect(scene, station, &seen, &error));
    printf("visit %.0f: %s is at %.0f, %.0f km\n", visits.number + 1, seen.id,
           seen.pose.position_m.x / 1000, seen.pose.position_m.y / 1000);

    sp_scene_destroy(scene);
    sp_universe_destroy(universe);
    sp_store_close(file);
    return 0;
}
