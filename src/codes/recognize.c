// Telling a share code from a name or an address.
#include "core/prelude.h"

#include "core/text.h"
#include "seedpath/share_code.h"

// What gives a damaged code away is the jumble of base64: capitals keep turning up inside a word.
bool sp_looks_like_share_code(const char *text) {
    enum { FEWEST_CAPITALS = 4, MOST_STRAYS = 2, LONGER_THAN_ANY_WORD = 24 };
    sp_code_header header = {0};
    if (!text || strchr(text, ':')) {
        return false;
    }
    if (sp_code_inspect(text, &header, NULL) == SP_OK) {
        return true;
    }
    size_t strays = 0;
    size_t word = 0;
    size_t longest_word = 0;
    size_t inner_capitals = 0;
    for (size_t at = 0; text[at] && at < SP_CODE_TEXT_LIMIT; at++) {
        const char c = text[at];
        if (spi_is_space(c)) {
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
