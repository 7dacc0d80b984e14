/// @file
/// The contract: what a generator must keep to for its share codes to mean one thing for good.
/// Run it in your tests, and commit the lock lines that it gives you.
#ifndef SEEDPATH_CONTRACT_H
#define SEEDPATH_CONTRACT_H

#include "generator.h"

/// Bytes that hold any line of a lock.
#define SP_LOCK_LINE_SIZE 320

typedef struct sp_contract_options {
    uint32_t size;
    /// The text of a lock: one `lock_line` for each released version, in any order. Blank lines and
    /// lines that start with `#` are skipped. NULL for none.
    const char *lock;
    const sp_allocator *allocator;
} sp_contract_options;

typedef struct sp_contract_report {
    uint32_t size;
    uint32_t builds; ///< How many models were built.
    bool locked;     ///< The lock has this id and version. If not, add `lock_line` to it.
    char lock_line[SP_LOCK_LINE_SIZE]; ///< Without a line break.
} sp_contract_report;

/// Builds a generator some dozens of times, which allocates, and checks these rules:
///
/// - `declaration`: it passes sp_generator_validate.
/// - `same output`: the same input gives the same digest, whatever was built in between.
/// - `input untouched`: it changes neither its parameters nor its defaults.
/// - `round trip`: a code of either format rebuilds the same model.
/// - `generates`: it succeeds at each scale, at each end of each range, with each option, and with
///   all values lowest and all highest.
/// - `own check`: each of those results passes the generator's `check`.
/// - `lock`: layout, steps, defaults and output are what the lock recorded for this version.
///
/// @param options May be NULL.
/// @param report May be NULL.
/// @return SP_REFUSED, naming the rule and the case; SP_INVALID for a malformed lock.
SP_API sp_status sp_contract_check(const sp_generator *generator,
                                   const sp_contract_options *options, sp_contract_report *report,
                                   sp_error *error);

#endif
