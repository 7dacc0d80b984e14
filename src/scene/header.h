// The entries of a save that come before its items.
#ifndef SEEDPATH_SCENE_HEADER_H
#define SEEDPATH_SCENE_HEADER_H

#include "scene/entries.h"
#include "seedpath/save.h"

// Checks the format, and reads the header but for its catalog, which may be large.
sp_status spi_header_read(const sp_storage *storage, sp_save_header *header, sp_error *error);

// Checks the format. The text is lent until the storage is next used.
sp_status spi_header_world(const sp_storage *storage, const char **text, sp_error *error);

void spi_batch_put_time(spi_write_batch *batch, sp_time time);
void spi_batch_put_last_number(spi_write_batch *batch, uint64_t number);

#endif
