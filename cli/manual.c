// The man page and the shell completion.
#include "front.h"
#include "help.h"

#include <stdio.h>
#include <string.h>

// Prints text for roff, with `prefix` before each line.
static void print_roff(const char *prefix, const char *text) {
    for (const char *next = text; *next; next++) {
        if (next == text || next[-1] == '\n') {
            printf("\\&%s", prefix);
        }
        const char *escape = *next == '\\'   ? "\\e"
                             : *next == '-'  ? "\\-"
                             : *next == '\'' ? "\\(aq"
                                             : NULL;
        if (escape) {
            fputs(escape, stdout);
        } else {
            putchar(*next);
        }
    }
    putchar('\n');
}

static void print_roff_options(const sp_option *options) {
    for (; options && options->name; options++) {
        char usage[80];
        snprintf(usage, sizeof usage, "--%s %s", options->name,
                 options->value ? options->value : "");
        puts(".TP\n.B");
        print_roff("", usage);
        print_roff("", options->help);
    }
}

static void print_roff_verb(const sp_verb *verb) {
    char line[160];
    snprintf(line, sizeof line, "%s %s", verb->name, verb->arguments ? verb->arguments : "");
    puts(".SS");
    print_roff("", line);
    snprintf(line, sizeof line, "%s.", verb->summary);
    print_roff("", line);
    if (verb->details) {
        print_roff("", verb->details);
    }
    print_roff_options(verb->options);
    puts(".PP\n.EX");
    print_roff(verb->needs_session ? "" : "seedpath ", verb->examples);
    puts(".EE");
}

void cli_print_man_page(const sp_session *session) {
    printf(".TH SEEDPATH 1 \"\" \"Seedpath %s\"\n", sp_version());
    puts(".SH NAME\nseedpath \\- resolve, search, draw and save a procedural world\n"
         ".SH SYNOPSIS\n.B seedpath\n.I VERB\n[ARGUMENT...] [OPTION...]\n.SH DESCRIPTION");
    print_roff("", cli_about);
    puts(".SH OPTIONS\nEvery verb takes these, before or after it.");
    print_roff_options(sp_common_options());
    print_roff_options(cli_front_options);
    for (int of_session = 0; of_session < 2; of_session++) {
        const sp_verb *verb = NULL;
        puts(of_session ? ".SH VERBS OF THE CONSOLE AND SCRIPTS" : ".SH VERBS");
        for (size_t k = 0; (verb = sp_session_verb(session, k)) != NULL; k++) {
            if (verb->needs_session == (of_session == 1)) {
                print_roff_verb(verb);
            }
        }
    }
    puts(".SH EXIT STATUS");
    print_roff("", cli_about_exit_status);
}

static void print_option_names(const sp_option *options) {
    for (; options && options->name; options++) {
        printf(" --%s", options->name);
    }
}

void cli_print_bash_completion(const sp_session *session) {
    const sp_verb *verb = NULL;
    puts(
        "# bash completion for seedpath\n"
        "_seedpath() {\n"
        "    local current=${COMP_WORDS[COMP_CWORD]} before=\" ${COMP_WORDS[*]:1:COMP_CWORD-1} \"\n"
        "    local entry name choices='' verbs=(");
    for (size_t k = 0; (verb = sp_session_verb(session, k)) != NULL; k++) {
        if (!verb->needs_session) {
            printf("        '%s:", verb->name);
            print_option_names(verb->options);
            puts("'");
        }
    }
    fputs("    )\n    local common='", stdout);
    print_option_names(sp_common_options());
    print_option_names(cli_front_options);
    puts("' firsts='' seconds=''\n"
         "    for entry in \"${verbs[@]}\"; do\n"
         "        name=${entry%%:*}\n"
         "        firsts+=\" ${name%% *}\"\n"
         "        [[ $name == *' '* && $before == *\" ${name%% *} \" ]] && seconds+=\" ${name#* "
         "}\"\n"
         "        [[ $before == *\" $name \"* ]] && choices+=\"${entry#*:} \"\n"
         "    done\n"
         "    if [[ $current == -* ]]; then\n"
         "        choices+=$common\n"
         "    elif [[ $choices || $before == *' --'@(catalog|save)' ' ]]; then\n"
         "        return # The shell offers file names.\n"
         "    else\n"
         "        choices=${seconds:-$firsts}\n"
         "    fi\n"
         "    # shellcheck disable=SC2207 # No choice has a space, and zsh has no mapfile.\n"
         "    COMPREPLY=($(compgen -W \"$choices\" -- \"$current\"))\n"
         "}\n"
         "complete -o default -F _seedpath seedpath");
}
