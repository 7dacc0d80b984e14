// Telling a share code from a name or an address.
#include "core/prelude.h"

#include "codes/wire.h"
#include "core/text.h"

// Whether a text spells a format, a modest length and two or more letters of an id in lower case,
// as the stump of a code does however short it was cut.
static bool code_starts_plainly(const char *text) {
    enum { MOST_CHARACTERS = 8, LONGEST_USUAL_ID = 47 };
    char start[MOST_CHARACTERS + 1];
    spi_code_bytes bytes;
    spi_text_copy(start, sizeof start, text);
    if (spi_base64url_parse(start, &bytes, NULL) != SP_OK || bytes.length < 4) {
        return false;
    }
    bool plain = (bytes.data[0] == SP_CODE_FORMAT_1 || bytes.data[0] == SP_CODE_FORMAT_2) &&
                 bytes.data[1] <= LONGEST_USUAL_ID;
    for (size_t k = 2; k < bytes.length; k++) {
        plain = plain && spi_is_lower((char)bytes.data[k]);
    }
    // A word such as Aithen spells one too, by chance, but has no capital or digit inside.
    return plain && start[1 + strspn(start + 1, "abcdefghijklmnopqrstuvwxyz")] != '\0';
}

// What gives a damaged code away is the jumble of base64: capitals keep turning up inside a word.
bool sp_looks_like_share_code(const char *text) {
    enum { FEWEST_CAPITALS = 4, MOST_STRAYS = 2, LONGER_THAN_ANY_WORD = 24 };
    sp_code_header header = {0};
    if (!text || strchr(text, ':')) {
        return false;
    }
    if (code_starts_plainly(text) || sp_code_inspect(text, &header, NULL) == SP_OK) {
        return true;
    }
    size_t strays = 0;
    size_t word = 0;
    size_t longest_word = 0;
    size_t inner_capitals = 0;
    for (size_t at = 0; text[at] && at < SP_CODE_TEXT_LIMIT; at++) {
        const char c = text[at];
        const size_t gap = spi_code_gap(text + at);
        if (gap > 0) {
            at += gap - 1;
            word = 0;
        } else if (spi_is_alnum(c) || c == '-' || c == '_') {
            inner_capitals += word > 0 && spi_is_upper(c) &&
                              (spi_is_lower(text[at - 1]) || spi_is_digit(text[at - 1]));
            word++;
            longest_word = word > longest_word ? word : longest_word;
        } else {
            strays++;
        }
    }
    // The byte of either format makes a code start with A.
    const bool starts_right = text[strspn(text, " \t\r\n")] == 'A';
    return strays <= MOST_STRAYS && inner_capitals >= FEWEST_CAPITALS &&
           (starts_right || longest_word >= LONGER_THAN_ANY_WORD);
}
