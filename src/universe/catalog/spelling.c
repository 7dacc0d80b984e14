// Rewrites the designations that archives and people spell in several ways.
#include "core/prelude.h"

#include "core/text.h"
#include "universe/catalog/names.h"

// In the order of Unicode, from U+03B1, which has the final sigma before the usual one. After each
// name come its abbreviations, if they are not its first three letters.
static const char *const greek_letters[] = {
    "Alpha|alf", "Beta",   "Gamma",   "Delta", "Epsilon", "Zeta",    "Eta",  "Theta|tet", "Iota",
    "Kappa",     "Lambda", "Mu",      "Nu",    "Xi|ksi",  "Omicron", "Pi",   "Rho",       "Sigma",
    "Sigma",     "Tau",    "Upsilon", "Phi",   "Chi|khi", "Psi",     "Omega"};

// Each of the IAU's abbreviations, then the genitive.
static const char constellation_names[] =
    "And Andromedae|Ant Antliae|Aps Apodis|Aqr Aquarii|Aql Aquilae|Ara Arae|Ari Arietis|"
    "Aur Aurigae|Boo Bootis|Boo Bo\303\266tis|"
    "Cae Caeli|Cam Camelopardalis|Cnc Cancri|CVn Canum Venaticorum|"
    "CMa Canis Majoris|CMi Canis Minoris|Cap Capricorni|Car Carinae|Cas Cassiopeiae|Cen Centauri|"
    "Cep Cephei|Cet Ceti|Cha Chamaeleontis|Cir Circini|Col Columbae|Com Comae Berenices|"
    "CrA Coronae Australis|CrB Coronae Borealis|Crv Corvi|Crt Crateris|Cru Crucis|Cyg Cygni|"
    "Del Delphini|Dor Doradus|Dra Draconis|Equ Equulei|Eri Eridani|For Fornacis|Gem Geminorum|"
    "Gru Gruis|Her Herculis|Hor Horologii|Hya Hydrae|Hyi Hydri|Ind Indi|Lac Lacertae|"
    "LMi Leonis Minoris|Leo Leonis|Lep Leporis|Lib Librae|Lup Lupi|Lyn Lyncis|Lyr Lyrae|Men Mensae|"
    "Mic Microscopii|Mon Monocerotis|Mus Muscae|Nor Normae|Oct Octantis|Oph Ophiuchi|Ori Orionis|"
    "Pav Pavonis|Peg Pegasi|Per Persei|Phe Phoenicis|Pic Pictoris|Psc Piscium|PsA Piscis Austrini|"
    "Pup Puppis|Pyx Pyxidis|Ret Reticuli|Sge Sagittae|Sgr Sagittarii|Sco Scorpii|Scl Sculptoris|"
    "Sct Scuti|Ser Serpentis|Sex Sextantis|Tau Tauri|Tel Telescopii|TrA Trianguli Australis|"
    "Tri Trianguli|Tuc Tucanae|UMa Ursae Majoris|UMi Ursae Minoris|Vel Velorum|Vir Virginis|"
    "Vol Volantis|Vul Vulpeculae";

// Gliese's list and its extensions share one numbering.
static const char *const numbered_catalogs[][2] = {
    {"hip", "HIP "},   {"hd", "HD "}, {"hr", "HR "}, {"gj", "GJ "},
    {"gliese", "GJ "}, {"gl", "GJ "}, {"nn", "GJ "}, {"wo", "GJ "}};

static bool spelling_starts_with(const char *text, const char *start, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (spi_to_lower(text[i]) != spi_to_lower(start[i])) {
            return false;
        }
    }
    return true;
}

static size_t spelling_letters(const char *text) {
    size_t count = 0;
    while (spi_is_lower(text[count]) || spi_is_upper(text[count])) {
        count++;
    }
    return count;
}

// "hip0071683" as "HIP 71683". These return what is left of the text, or NULL if it is not theirs.
static const char *spell_catalog_number(const char *text, spi_text *out) {
    const size_t length = spelling_letters(text);
    const char *number = text + length + (text[length] == ' ' || text[length] == '-');
    if (!spi_is_digit(*number)) {
        return NULL;
    }
    while (number[0] == '0' && spi_is_digit(number[1])) {
        number++;
    }
    for (size_t i = 0; i < SPI_COUNT(numbered_catalogs); i++) {
        if (strlen(numbered_catalogs[i][0]) == length &&
            spelling_starts_with(text, numbered_catalogs[i][0], length)) {
            spi_text_add(out, numbered_catalogs[i][1]);
            return number;
        }
    }
    return NULL;
}

static const char *spell_greek_letter(const char *text, spi_text *out) {
    uint32_t code = 0;
    const size_t bytes = spi_utf8_next(text, strlen(text), &code);
    const size_t length = spelling_letters(text);
    for (size_t i = 0; i < SPI_COUNT(greek_letters); i++) {
        const char *list = greek_letters[i];
        spi_name name = {0};
        spi_name_next(&list, &name);
        const bool as_symbol = code == 0x3B1 + i;
        const bool as_word = (length == name.length || (length == 3 && name.length > 3)) &&
                             spelling_starts_with(text, name.text, length);
        const bool as_other = length == 3 && *list != '\0' && spelling_starts_with(text, list, 3);
        if (as_symbol || as_word || as_other) {
            spi_text_add_bytes(out, name.text, name.length);
            text += as_symbol ? bytes : length;
            return text + (*text == '.');
        }
    }
    return NULL;
}

// The number after a Greek letter: "1", " 1", "01" or a superscript.
static const char *spell_bayer_index(const char *text, spi_text *out) {
    static const uint32_t superscripts[] = {0xB9,   0xB2,   0xB3,   0x2074, 0x2075,
                                            0x2076, 0x2077, 0x2078, 0x2079};
    uint32_t code = 0;
    const size_t bytes = spi_utf8_next(text, strlen(text), &code);
    for (size_t i = 0; i < SPI_COUNT(superscripts); i++) {
        if (code == superscripts[i]) {
            spi_text_add_u64(out, i + 1);
            return text + bytes;
        }
    }
    const char *digit = text + (*text == ' ' || *text == '-');
    digit += *digit == '0';
    if (!spi_is_digit(*digit)) {
        return text;
    }
    spi_text_add_char(out, *digit);
    return digit + 1;
}

static const char *spell_constellation(const char *text, spi_text *out) {
    const char *list = constellation_names;
    for (spi_name entry; spi_name_next(&list, &entry);) {
        const spi_name forms[] = {{entry.text + 4, entry.length - 4}, {entry.text, 3}};
        for (size_t i = 0; i < SPI_COUNT(forms); i++) {
            const size_t length = forms[i].length;
            if (spelling_starts_with(text, forms[i].text, length) &&
                (text[length] == ' ' || text[length] == '\0')) {
                spi_text_add_char(out, ' ');
                spi_text_add_bytes(out, entry.text, 3);
                return text + length;
            }
        }
    }
    return NULL;
}

// A Bayer, Flamsteed or variable-star designation: "tau Ceti", "61 Cygni", "V1654 Aql".
static const char *spell_in_constellation(const char *text, spi_text *out) {
    const char *rest = spell_greek_letter(text, out);
    if (rest != NULL) {
        rest = spell_bayer_index(rest, out);
    } else if (spelling_letters(text) <= 2) {
        rest = text + spelling_letters(text);
        while (spi_is_digit(*rest)) {
            rest++;
        }
        spi_text_add_bytes(out, text, (size_t)(rest - text));
    }
    return rest != NULL && *rest == ' ' ? spell_constellation(rest + 1, out) : NULL;
}

// Copies a name with single spaces between its words and none around them.
static bool spell_spaces(spi_name name, char tidy[SP_NAME_SIZE]) {
    size_t length = 0;
    bool gap = false;
    for (size_t i = 0; i < name.length; i++) {
        const bool no_break =
            name.text[i] == '\302' && i + 1 < name.length && name.text[i + 1] == '\240';
        if (no_break || spi_is_space(name.text[i])) {
            i += no_break;
            gap = length > 0;
            continue;
        }
        if (length + gap + 1 >= SP_NAME_SIZE || name.text[i] == '|') {
            return false;
        }
        if (gap) {
            tidy[length++] = ' ';
        }
        tidy[length++] = name.text[i];
        gap = false;
    }
    tidy[length] = '\0';
    const spi_name result = {tidy, length};
    return length > 0 && spi_name_printable(result);
}

bool spi_name_spell(spi_name name, char spelled[SP_NAME_SIZE]) {
    char tidy[SP_NAME_SIZE] = {0};
    if (!spell_spaces(name, tidy)) {
        return false;
    }
    spi_text out = spi_text_in(spelled, SP_NAME_SIZE);
    const char *rest = spell_catalog_number(tidy, &out);
    if (rest == NULL) {
        rest = spell_in_constellation(tidy, &out);
    }
    if (rest == NULL) {
        out = spi_text_in(spelled, SP_NAME_SIZE);
        rest = tidy;
    }
    spi_text_add(&out, rest);
    char key[SP_NAME_SIZE];
    return spi_text_fits(&out) && spi_name_key(spi_name_of(spelled), key) > 0;
}
