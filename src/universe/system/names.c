// Names for projected bodies. They are labels: no digest covers them, and two may be alike.
#include "core/prelude.h"

#include "core/text.h"
#include "universe/system/system.h"

void spi_name_body(const char *title, sp_body *body) {
    static const char starts[32][3] = {"A", "Br", "B", "C",  "Cl", "D", "Dr", "E", "F", "G",  "H",
                                       "I", "J",  "K", "Kh", "L",  "M", "N",  "O", "P", "Ph", "R",
                                       "S", "Sh", "T", "Th", "Tr", "U", "V",  "X", "Y", "Z"};
    static const char vowels[8][3] = {"a", "a", "e", "e", "i", "o", "u", "ae"};
    static const char links[16][3] = {"l", "r", "n",  "m",  "s",  "t",  "d",  "v",
                                      "k", "b", "th", "nd", "rr", "ss", "ll", "ph"};
    static const char ends[16][4] = {"a",  "ia", "is", "on",  "us", "e",  "os",  "ar",
                                     "en", "ea", "ix", "une", "or", "um", "eth", "o"};
    const sp_seed picks = sp_seed_derive(body->seed, "name");
    const char *start = starts[picks.lane[0] % 32];
    spi_text name = spi_text_in(body->name, sizeof body->name);
    spi_text_add(&name, title);
    spi_text_add(&name, start);
    if (!strchr("AEIOU", start[0])) {
        spi_text_add(&name, vowels[picks.lane[0] / 32 % 8]);
    }
    spi_text_add(&name, links[picks.lane[1] % 16]);
    if (picks.lane[2] % 4 != 0) {
        spi_text_add(&name, vowels[picks.lane[2] / 4 % 7]);
        spi_text_add(&name, links[picks.lane[2] / 32 % 10]);
    }
    spi_text_add(&name, ends[picks.lane[3] % 16]);
}
