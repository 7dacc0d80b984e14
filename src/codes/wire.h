// The layers under a share code: its hashes, and base64url.
#ifndef SEEDPATH_CODES_WIRE_H
#define SEEDPATH_CODES_WIRE_H

#include "seedpath/share_code.h"

#define SPI_CODE_MAX_BYTES ((SP_CODE_SIZE - 1) / 4 * 3)

typedef struct spi_code_bytes {
    size_t length;
    uint8_t data[SPI_CODE_MAX_BYTES];
} spi_code_bytes;

// Of each spec's path, kind and options.
uint16_t spi_layout_hash(const sp_generator *generator);

// Of each int's and number's min, max and step.
uint16_t spi_grid_hash(const sp_generator *generator);

// As in zlib and PNG.
uint32_t spi_crc32(const uint8_t *bytes, size_t length);

// Writes (4 * length + 2) / 3 characters and a NUL.
void spi_base64url_format(const spi_code_bytes *bytes, char *text);

// The bytes of white space that a text starts with, if it does: one ASCII space of any kind, or one
// of the marks with which pages and mail wrap a long word.
size_t spi_code_gap(const char *text);

sp_status spi_base64url_parse(const char *text, spi_code_bytes *bytes, sp_error *error);

#endif
