#include <seedpath/seedpath.h>
#include <stdio.h>

int main(void) {
    sp_seed room;
    sp_error error;
    if (sp_path_seed(sp_seed_root("old mine"), "dungeon:3/room:7", &room, &error) != SP_OK) {
        puts(error.message);
        return 1;
    }
    sp_stream shape = sp_stream_from(sp_seed_derive(room, "shape"));
    sp_stream loot = sp_stream_from(sp_seed_derive(room, "loot"));
    printf("%d m wide, ", (int)sp_draw_int(&shape, 3, 12));
    printf("%d gold\n", (int)sp_draw_int(&loot, 0, 99));
}
